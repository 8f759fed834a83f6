"""Bots, saves, replays and puzzles, in the real window."""

import json
import shutil
from dataclasses import replace
from datetime import date

from components.actions import PASS
from components.field import Result
from components.world import EVERYTHING, PUBLIC
from game.desktop.replay.field_replay_scene import FieldReplayScene
from game.desktop.replay.timeline import TIMELINE, track_in
from game.formats.replay_files import open_replay
from levels.diagram import diagram
from levels.puzzles import puzzle_book
from tests.fields import at
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.puzzles import open_puzzle, solve
from tests.game.desktop.screens.walks import FRIENDS, SAMPLES, action, against_a_rival, presses
from tests.game.desktop.test_secrets import HIDDEN


def test_a_game_against_a_rival_outlives_the_rivals_process(driver):
    hand = Mouse(driver)
    presses("alone", "rivals", "name 0", "russet", "classic", "begin")(hand, ())
    driver.settle()
    for turn in (2, 4):
        hand.play(driver.evening.actions()[-1])
        driver.settle()
        if turn == 4:
            driver.app.worker.process.kill()
        driver.until(lambda turn=turn: driver.evening.session.round.view(PUBLIC).turn == turn)
        driver.settle()
    assert "Russet deployed" in driver.words()
    assert driver.app.worker.process.is_alive()


def test_a_hint_leaves_the_move_one_press_away(driver):
    SCREENS["hint"][1](Mouse(driver), FRIENDS)
    assert "it takes the leader on g6" in driver.words()
    driver.key("ENTER")
    assert driver.evening.session.round.view(PUBLIC).gangs[1].leaders == 1


def test_continue_resumes_paused_on_the_public_view_with_its_clock(new_driver, tmp_path):
    driver = new_driver(folder=tmp_path)
    driver.party(FRIENDS[:2], diagram(HIDDEN))
    driver.evening.session.sign_in("Sam")
    driver.key("ENTER")
    Mouse(driver).play(action(driver, "step d4 e4"))
    driver.settle()
    driver.wait(7)
    position, (left, _) = (
        driver.evening.session.round.view(EVERYTHING),
        driver.evening.session.clock(),
    )
    driver = new_driver(folder=tmp_path)
    driver.key("ENTER")
    assert "Welcome back" in driver.words()
    assert set(driver.app.stack.scenes[-2].board.stage.mushrooms) == {at("c7"), at("f1")}
    assert driver.evening.session.round.view(EVERYTHING) == position
    assert round(driver.evening.session.clock()[0], 2) == round(left, 2)
    assert [person.name for person in driver.evening.session.lobby.balcony] == ["Sam"]


def test_a_game_against_a_bot_leaves_the_saved_party_alone(new_driver, tmp_path):
    new_driver(folder=tmp_path).party(FRIENDS)
    hand = Mouse(new_driver(folder=tmp_path))
    against_a_rival(hand, FRIENDS)
    driver = new_driver(folder=tmp_path)
    for name in ("more", "saves", "save 1"):
        Mouse(driver).press(name)
    assert len(driver.evening.session.lobby.people) == len(FRIENDS)


def test_the_viewer_plays_steps_scrubs_and_changes_eyes(driver):
    hand = Arrows(driver)
    SCREENS["replays"][1](hand, FRIENDS)
    hand.press("replay 0")
    viewer, history = driver.scene, open_replay(SAMPLES / "replay-1.json").history()
    driver.wait(3)
    assert viewer.turn > 2
    track = track_in(driver.controls[TIMELINE].box)
    driver.click(track.x + track.w * 40 / len(history.moves), track.cy)
    driver.key("RIGHT", "RIGHT", "LEFT")
    hand.press("step back")
    for eyes in (0, 1, PUBLIC, EVERYTHING):
        hand.press(f"as {eyes}")
        assert "Turn 40 of" in driver.words()
        assert viewer.board.stage.view == history.turns[39][eyes].after
    hand.press("turning point")
    driver.settle()
    assert "lost a leader" in driver.words()


def test_a_replay_of_an_unfinished_round_shows_only_the_public_view(driver):
    whole = open_replay(SAMPLES / "replay-1.json")
    part = replace(whole, moves=whole.moves[:30], result=None)
    driver.app.stack.push(FieldReplayScene(driver.app, part, part.history()))
    assert [name for name in driver.controls if name.startswith("as ")] == ["as None"]
    assert driver.scene.viewer is PUBLIC


def test_a_replay_at_odds_with_the_rules_names_its_turn(new_driver, tmp_path):
    (tmp_path / "replays").mkdir()
    stored = json.loads((SAMPLES / "replay-1.json").read_bytes())
    stored["moves"][6] = "step a1 a9"
    (tmp_path / "replays" / "b.json").write_text(json.dumps(stored))
    shutil.copy(__file__, tmp_path / "replays" / "a.json")
    driver = new_driver(folder=tmp_path)
    Mouse(driver).press("more")
    Mouse(driver).press("replays")
    driver.key("ENTER")
    assert "turn 7" in driver.words()
    driver.key("DOWN", "ENTER")
    assert "is not JSON" in driver.words()


def test_a_puzzle_is_failed_then_shown_then_solved_another_day_and_remembered(new_driver, tmp_path):
    driver = new_driver(folder=tmp_path)
    hand, name = Mouse(driver), next(n for n, puzzle in puzzle_book().items() if puzzle.moves == 2)

    def replied():
        driver.settle()
        driver.until(lambda: not driver.scene.attempt.awaits_reply)
        driver.settle()

    open_puzzle(hand, name)
    driver.scene.board._play(PASS)
    replied()
    hand.press("go")
    driver.until(lambda: "Blue can escape" in driver.words())
    hand.press("again")
    for _ in range(2):
        hand.press("go")
        driver.until(lambda: driver.controls and driver.scene.board.preview)
        driver.key("ENTER")
        replied()
    assert "Solved!" in driver.words()
    assert driver.app.settings.puzzles_done == ()
    driver.app.today = lambda: date.max
    hand.press("again")
    solve(hand)
    assert new_driver(folder=tmp_path).app.settings.puzzles_done == (name,)


def test_a_resignation_is_not_counted_among_a_replays_turns(driver):
    whole = open_replay(SAMPLES / "replay-1.json")
    resigned = replace(whole, moves=(*whole.moves[:4], "resign 0"), result=Result(1))
    viewer = FieldReplayScene(driver.app, resigned, resigned.history())
    driver.app.stack.push(viewer)
    viewer.seek(5)
    assert "Turn 4 of 4" in driver.words()
