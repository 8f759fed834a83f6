"""Programs written against the last release, with its names, still do what they did."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from components.actions import PASS
from components.lobby import HouseRules, Person, Phase, RefusedError, Secrecy
from components.world import PUBLIC
from game.compat.table import MODULES, NAMES
from levels.table_games import game_texts


@pytest.mark.parametrize("package", ["components", "game", "levels", "resources", "systems"])
def test_an_old_name_works_whichever_package_is_imported_first(package):
    module, name = next(path for path in NAMES if path.startswith(f"{package}.")).split(":")
    subprocess.run([sys.executable, "-c", f"from {module} import {name}"], check=True)


@pytest.mark.parametrize("first", ["game.match.evening", "game.compat.party"])
def test_a_split_class_gets_its_methods_whichever_half_is_imported_first(first):
    program = (
        f"from {first} import Evening\n"
        "from game.session.party.hot_seat import PartyHotSeat\n"
        "assert PartyHotSeat.sign_in is Evening.sign_in"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_an_old_module_is_read_written_and_starred_like_the_new_one(monkeypatch):
    from game.match import thinker

    from game.base import background_worker

    monkeypatch.setattr(thinker, "MOST_TRIES", 7)
    assert background_worker.MOST_TRIES == 7
    starred = {}
    exec("from game.match.thinker import *", starred)
    assert starred["Thinker"] is background_worker.BackgroundWorker
    with pytest.raises(ImportError):
        from game.match.thinker import Missing  # noqa: F401
    with pytest.raises(ModuleNotFoundError):
        import game.match.missing  # noqa: F401


def test_no_old_path_hides_a_file_of_today():
    root = Path(__file__).parents[2]
    assert [old for old in MODULES if Path(root, old.replace(".", "/") + ".py").exists()] == []


def test_an_evening_is_played_kept_and_resumed(tmp_path):
    from game.keeper import Keeper, Slot
    from game.match.evening import Evening
    from game.match.saves import read_snapshot, snapshot_json

    evening, keeper = Evening(3, HouseRules(), Secrecy.PASS), Keeper(tmp_path, pytest.fail)
    for name in ("Ann", "Bo"):
        evening.sign_in(name)
    evening.add_bot("easy")
    assert evening.next_field().size == 11
    evening.move_on()
    for _ in range(2):
        with pytest.raises(RefusedError):
            evening.play_for_bot(PASS)
        evening.look(True)
        evening.play(PASS)
        evening.shown()
    evening.play_for_bot(PASS)
    keeper.keep(Slot.PARTY, evening)
    saved = read_snapshot(json.loads(json.dumps(snapshot_json(evening.snapshot()))))
    assert keeper.saved(Slot.PARTY) == saved
    again = Evening.resumed(saved, HouseRules(), Secrecy.PASS)
    assert (again.lobby.phase, again.viewer, len(again.bout.chapters)) == (Phase.PLAYING, PUBLIC, 3)


def test_a_sitting_is_played_kept_and_read(tmp_path):
    from game.keeper import Keeper
    from game.match.table.sitting import Sitting

    people = [Person("Cog", None, bot="easy"), Person("Ann", 0)]
    sitting = Sitting.new(game_texts()["war"], people, picks=[None, None], seed=1)
    keeper = Keeper(tmp_path, pytest.fail)
    while not sitting.over:
        view = sitting.bot_sees()[0] if sitting.bot_to_move else sitting.view()
        sitting.play(view.question.choices[0])
        sitting.unshown.clear()
    keeper.keep_table(sitting)
    assert keeper.saved_table().moves == sitting.moves == Sitting.read(sitting.as_json()).moves
    assert sum(person.wins for person in sitting.next_game().players) == 1
    assert len(keeper.replay_files()) == 1


def test_a_scene_that_draws_its_own_buttons_runs_in_the_app(tmp_path):
    from game.desktop.app import App
    from game.desktop.boxes import Box
    from game.desktop.scene import Scene
    from game.desktop.scenes.ask import Ask
    from game.desktop.widgets.buttons import button, dialog
    from game.desktop.widgets.prompts import menu_prompts
    from game.keeper import Slot
    from game.match.evening import Evening

    class Greeting(Scene):
        def draw(self, canvas):
            dialog(canvas, Box(300, 200, 680, 300), "Hello")
            button(self, canvas, "ask", Box(400, 300, 300, 60), "Ask me", self.ask)
            menu_prompts(self, canvas)

        def ask(self):
            self.app.evening.sign_in("Ann")
            self.app.notify("Asked")
            self.app.push(Ask(self.app, "Well?", "", []))

    heard = []
    app = App(tmp_path, 0, lambda name, volume: heard.append(name))
    app.go(Greeting(app))
    assert [label.text for label in app.compose().labels] == ["Hello", "Ask me", "Choose"]
    app.scene.tap(500, 330)
    assert (type(app.scenes[-1]), app.notice, heard) == (Ask, "Asked", ["confirm"])
    assert [person.name for person in app.evening.lobby.people] == ["Ann"]
    assert isinstance(app.evening, Evening)
    assert app.slot is Slot.PARTY
    app.close()


def test_the_old_list_of_puzzles_has_only_leaders_to_take_and_the_easiest_first():
    from levels.puzzles import PuzzleGoal, puzzles

    lengths = [puzzle.moves for puzzle in puzzles().values()]
    assert lengths == sorted(lengths)
    assert len(lengths) >= 36
    assert {puzzle.goal for puzzle in puzzles().values()} == {PuzzleGoal.TAKE}
