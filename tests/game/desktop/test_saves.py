"""Nothing that a player made is lost, by way of the screens."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from components.actions import PASS
from components.lobby import Person, Phase
from game.formats import shroom_files
from game.formats.json_format import MOST_MOVES
from game.formats.replay_files import open_any_replay
from game.session.party import session as party_module
from game.session.party.session import PartySession
from game.session.table import session as table_module
from game.session.table.session import TableSession
from game.storage.saved_games import NEWEST_TABLE_VERSION, NEWEST_VERSION
from game.workshop import edits, inventing
from levels.table_games import game_texts
from tests.game.desktop.hands import Mouse
from tests.game.desktop.layout_faults import faults
from tests.game.desktop.screens.walks import against_a_rival
from tests.game.desktop.windowless import WindowlessDriver

SAMPLES = Path(__file__).parents[2] / "samples"
ENDLESS = 'name = "Round and round"\n[[rules]]\nwhen = "turn starts"\ndo = "roll the die"\n'


@pytest.fixture
def launch(tmp_path):
    """Each call quits the game, if it is running, and starts it again."""
    running = []

    def start():
        if running:
            running[-1].app.close()
        running.append(WindowlessDriver(tmp_path, seed=len(running)))
        return running[-1]

    yield start
    running[-1].app.close()


def press(driver, *names):
    for name in names:
        Mouse(driver).press(name)
        driver.wait(0.7)


def party_with_a_move(driver, *names):
    driver.party(names)
    driver.evening.look(True)
    driver.evening.play(PASS)
    driver.settle()
    driver.app.stack.close_all_but_first()


def solo_with_a_move(driver):
    against_a_rival(Mouse(driver), ["Eve"])
    driver.evening.play(PASS)
    driver.wait()
    driver.app.stack.close_all_but_first()


def table_with_a_move(driver, game="dice-run"):
    press(driver, "table", game, "start")
    table = driver.app.games.table
    seat = table.session.seat_of(table.session.asking)
    seat.submit(seat.asked().answers[0], seat.version)
    driver.wait()
    driver.app.stack.close_all_but_first()


def listed(driver):
    games = driver.app.store.games.listed()
    return [(game.slot, game.summary.players[0].name) for game in games]


def test_starting_a_game_never_discards_one_and_continue_opens_the_last_played(launch):
    driver = launch()
    party_with_a_move(driver, "Ann", "Bo")
    party_with_a_move(driver, "Cy", "Di")
    for play in (solo_with_a_move, solo_with_a_move, table_with_a_move, table_with_a_move):
        play(driver)
    driver = launch()
    kinds = [("table", "Cy")] * 2 + [("solo", "Eve")] * 2 + [("party", "Cy"), ("party", "Ann")]
    assert listed(driver) == kinds
    press(driver, "continue")
    assert driver.screen == "TableScene"
    driver = launch()
    press(driver, "more", "saves", "scroll down", "save 5")
    assert (driver.screen, driver.evening.session.round.moves) == ("PauseScene", ["pass"])
    driver = launch()
    assert listed(driver) == [kinds[-1], *kinds[:-1]]
    press(driver, "continue")
    assert list(driver.evening.session.seats) == ["Ann", "Bo"]


def test_a_deleted_save_stays_deleted_until_that_is_undone(launch, tmp_path):
    driver = launch()
    party_with_a_move(driver, "Ann", "Bo")
    saved = json.loads((tmp_path / "party.json").read_bytes())["replay"]
    press(driver, "more", "saves", "delete 0")
    assert (listed(driver), "no unfinished game" in driver.words()) == ([], True)
    assert json.loads((tmp_path / "deleted" / "party.json").read_bytes())["replay"] == saved
    press(driver, "undelete", "save 0")
    assert driver.evening.session.round.moves == ["pass"]


@pytest.mark.parametrize("slot", ["solo", "party"])
@pytest.mark.parametrize("trouble", ["newer", "mod", "damaged"])
def test_a_save_that_was_never_opened_is_kept_whole(launch, tmp_path, slot, trouble):
    data = (SAMPLES / "party-2.json").read_bytes()
    data = {"newer": data.replace(b'"version": 2', b'"version": 99'), "damaged": data[:99]}.get(
        trouble, data
    )
    (tmp_path / f"{slot}.json").write_bytes(data)
    driver = launch()
    solo_with_a_move(driver) if slot == "solo" else party_with_a_move(driver, "Ann", "Bo")
    (kept,) = tmp_path.glob(f"{slot}.*-1.json")
    assert (kept.read_bytes(), kept.name in driver.app.notices.text) == (data, True)
    assert [game.can_open for game in driver.app.store.games.listed()] == [True, False]


def test_a_save_comes_back_with_its_mod(launch, tmp_path):
    shutil.copy(SAMPLES / "party-2.json", tmp_path / "party.json")
    shutil.copytree(SAMPLES / "mod-1", tmp_path / "mods" / "mod-1")
    driver = launch()
    party_with_a_move(driver, "Ann", "Bo")
    press(driver, "more", "saves", "save 1")
    assert (driver.screen, "needs the mod gems" in driver.app.notices.text) == (
        "SavedGamesScene",
        True,
    )
    driver.app.mod_runner.switch(driver.app.mod_runner.library.named("gems"))
    press(driver, "back", "more", "saves", "save 1")
    assert [mod.name for mod in driver.evening.session.mods] == ["gems"]
    assert len(listed(driver)) == 2


def test_a_save_that_arrives_while_the_game_runs_is_found(launch, tmp_path):
    driver = launch()
    assert "continue" not in driver.controls
    shutil.copy(SAMPLES / "party-1.json", tmp_path / "party.json")
    driver.wait(2.5)
    press(driver, "more", "saves")
    (tmp_path / "saves").mkdir()
    shutil.copy(SAMPLES / "table-1.json", tmp_path / "saves" / "from my laptop.json")
    driver.wait(2.5)
    assert "Elimination" in driver.words()


def test_after_a_full_disk_all_is_written_with_one_notice(launch, tmp_path, disk):
    driver, notices = launch(), []
    driver.app.store._notify = notices.append
    driver.party(["Ann", "Bo"])
    disk.fill()
    driver.evening.session.resign("Bo")
    driver.wait()
    driver.app.store.creations.keep_shroom(None, inventing.first_shroom())
    driver.app.change(music=10)
    driver.wait(3)
    for _ in range(2):
        driver.app.request_quit()
    assert (driver.screen, driver.app.quitting) == ("UnsavedWorkScene", False)
    assert "No space left" in driver.words()
    press(driver, "answer 0")
    assert [type(scene) for scene in driver.app.stack.scenes].count(type(driver.scene)) == 1
    disk.free()
    press(driver, "answer 0")
    assert (driver.app.quitting, len(notices)) == (True, 1)
    store = launch().app.store
    assert (len(store.replay_files()), store.records.ranking()[0].name) == (1, "Ann")
    assert (len(store.creations.shroomiez), store.settings.load()[0].music) == (1, 10)
    assert json.loads((tmp_path / "party.json").read_bytes())["phase"] == "over"


def test_quitting_anyway_is_possible_and_closing_the_window_asks_too(driver, disk, monkeypatch):
    monkeypatch.setattr(driver.window, "close", lambda: None)
    disk.fill()
    driver.app.change(music=10)
    driver.event("on_close")
    assert (driver.screen, driver.app.quitting) == ("UnsavedWorkScene", False)
    press(driver, "answer 1")
    assert driver.app.quitting


def test_a_second_copy_saves_its_work_once_the_first_has_quit(launch, tmp_path):
    first, second = launch(), WindowlessDriver(tmp_path, seed=9)
    for driver, names in ((first, ("Ann", "Bo")), (second, ("Cy", "Di"))):
        driver.party(names)
        driver.evening.session.resign(names[1])
        driver.wait()
    second.app.request_quit()
    assert "another copy" in second.words()
    first.app.close()
    second.wait(1.5)
    second.app.close()
    driver = launch()
    assert sorted(listed(driver)) == [("party", "Ann"), ("party", "Cy")]
    assert [record.wins for record in driver.app.store.records.ranking()] == [1, 1, 0, 0]


def test_a_hand_edit_and_a_change_in_the_open_editor_are_both_kept(launch, tmp_path):
    driver = launch()
    key = driver.app.store.creations.keep_game(None, game_texts()["war"])
    press(driver, "workshop", "games", "made 0", "answer 0")
    by_hand = edits.with_values(game_texts()["war"], name="By hand")
    (tmp_path / "games" / key).write_text(by_hand, "utf-8")
    driver.scene.draft.set(name="In the editor")
    assert "kept-1.toml" in driver.app.notices.text
    press(driver, "back")
    driver.wait(2)
    assert all(name in driver.words() for name in ("By hand", "In the editor"))


def test_the_editor_goes_on_from_a_hand_edit_that_another_screen_has_read(launch, tmp_path):
    driver = launch()
    key = driver.app.store.creations.keep_game(None, game_texts()["war"])
    press(driver, "workshop", "games", "made 0", "answer 0")
    by_hand = edits.with_values(game_texts()["war"], about="Written by hand")
    (tmp_path / "games" / key).write_text(by_hand, "utf-8")
    press(driver, "play", "back")
    driver.scene.draft.set(name="In the editor")
    text = (tmp_path / "games" / key).read_text("utf-8")
    assert ("Written by hand" in text, "In the editor" in text) == (True, True)


def test_a_shroom_that_arrives_while_the_gallery_is_open_is_found(launch, tmp_path):
    driver = launch()
    press(driver, "workshop")
    (tmp_path / "shroomiez").mkdir()
    shutil.copy(SAMPLES / "shroom-1.json", tmp_path / "shroomiez" / "synced.json")
    driver.wait(2.5)
    assert shroom_files.open_shroom(SAMPLES / "shroom-1.json").name in driver.words()


@pytest.mark.parametrize("restart", [False, True])
def test_undo_and_redo_outlast_the_editor_and_the_game(launch, restart):
    driver = launch()
    drawing = shroom_files.open_shroom(SAMPLES / "shroom-1.json")
    key = driver.app.store.creations.keep_shroom(None, drawing)
    press(driver, "workshop", "made 0", "answer 0", "surprise", "back", "back")
    surprise = driver.app.store.creations.shroomiez[key]
    for button, wanted in (("undo", drawing), ("redo", surprise)):
        driver = launch() if restart else driver
        press(driver, "workshop", "made 0", "answer 0", button, "back", "back")
        assert driver.app.store.creations.shroomiez[key] == wanted
    assert drawing != surprise


def test_the_sample_of_an_undo_file_opens(launch, tmp_path):
    (tmp_path / "undo").mkdir()
    shutil.copy(SAMPLES / "undo-1.json", tmp_path / "undo" / "mine.toml.json")
    creations = launch().app.store.creations
    history = creations.game_history(creations.keep_game("mine.toml", game_texts()["war"]))
    assert ("Before" in history.past[0], "After" in history.future[0]) == (True, True)


def test_a_table_game_stops_at_the_limit_says_so_and_its_files_open(launch, monkeypatch):
    monkeypatch.setattr(table_module, "MOST_MOVES", 6)
    driver = launch()
    people = [Person("Ann", 0), Person("Bo", 1)]
    session = TableSession.new(ENDLESS, people, [None] * 2, 1)
    driver.app.games.sit_down(session)
    for _ in range(9):
        for seat in [seat for seat in session.seats.values() if seat.asked()]:
            seat.submit(seat.asked().answers[0], seat.version)
    driver.app.games.table.unshown.clear()
    driver.wait()
    driver.app.games.open(driver.app.store.games.listed()[0])
    press(driver, "continue")
    assert (len(session.moves), driver.screen) == (6, "TableEndScene")
    assert ("most that can be saved" in driver.words(), list(faults(driver))) == (True, [])
    open_any_replay(driver.app.store.replay_files()[0]).check()


def test_a_round_stops_at_the_limit_and_says_so(launch, monkeypatch):
    monkeypatch.setattr(party_module, "MOST_MOVES", 2)
    driver = launch()
    driver.party(["Ann", "Bo"])
    for name in ("Ann", "Bo"):
        seat = driver.evening.session.seats[name]
        seat.submit(PASS, seat.version)
    driver.wait()
    assert driver.evening.session.lobby.phase is Phase.COUNT_IN
    assert "most that can be saved" in driver.app.notices.text
    assert open_any_replay(driver.app.store.replay_files()[0]).moves == ("pass", "pass")


@pytest.mark.slow
def test_a_table_game_of_the_most_moves_is_saved_and_opens(launch, tmp_path):
    people = [Person("Ann", 0), Person("Bo", 1)]
    start = TableSession.new(ENDLESS, people, [None] * 2, 1).replay()
    session = TableSession(replace(start, moves=("go",) * (MOST_MOVES - 1)))
    driver, seat = launch(), session.seat_of(session.asking)
    driver.app.games.sit_down(session)
    assert seat.submit(seat.asked().answers[0], seat.version)
    driver = launch()
    driver.app.games.resume_table()
    assert (driver.app.games.table.session.at_limit, driver.app.notices.text) == (True, "")
    assert len(open_any_replay(driver.app.store.replay_files()[0]).moves) == MOST_MOVES


def test_a_synced_version_of_the_open_party_is_the_one_that_opens(launch, tmp_path):
    driver = launch()
    party_with_a_move(driver, "Ann", "Bo")
    shutil.copy(SAMPLES / "party-1.json", tmp_path / "party.json")
    shutil.copy(SAMPLES / "party-1.json", tmp_path / "party (conflicted copy).json")
    press(driver, "more", "saves")
    assert len(listed(driver)) == 2
    driver.app.games.open(
        next(it for it in driver.app.store.games.listed() if it.name == "party.json")
    )
    assert "Ann" not in driver.evening.session.seats
    driver.wait()
    assert ("party", "Ann") in listed(driver)


def test_the_list_knows_a_newer_save_of_any_shape_and_draws_any_name(launch, tmp_path):
    assert PartySession.save_format.version == NEWEST_VERSION
    assert TableSession.save_format.version == NEWEST_TABLE_VERSION
    (tmp_path / "solo.json").write_text('{"version": 99, "guests": "all different now"}')
    (tmp_path / "party.json").write_text('{"guests": [{"name": "A\\ud83d\\u0000", "badge": 77}]}')
    driver = launch()
    press(driver, "more", "saves")
    assert ("newer Sporefield" in driver.words(), list(faults(driver))) == (True, [])


def test_an_unexpected_error_does_not_drop_what_is_waiting_to_be_written(driver, disk):
    disk.fill()
    key = driver.app.store.creations.keep_shroom(None, inventing.first_shroom())
    driver.crash(KeyError("oops"))
    disk.free()
    driver.wait(1.5)
    assert (driver.folder / "shroomiez" / key).exists()


def test_undo_passes_over_a_state_that_can_no_longer_be_played(launch):
    creations = launch().app.store.creations
    history = creations.game_history(creations.keep_game("a" * 240 + ".toml", ENDLESS))
    for text in (ENDLESS.replace("roll the die", "a word of some mod"), game_texts()["war"]):
        history.change(text)
    history.undo()
    assert (history.now, launch().app.store.retry()) == (ENDLESS, [])


def test_a_drawing_survives_a_kill_in_the_middle_of_an_undo(launch, monkeypatch):
    creations = launch().app.store.creations
    drawing = shroom_files.open_shroom(SAMPLES / "shroom-1.json")
    key, keep, keeping = creations.keep_shroom(None, drawing), creations.keep_shroom, [True]
    monkeypatch.setattr(creations, "keep_shroom", lambda *given: keeping and keep(*given))
    history = creations.shroom_history(key, drawing)
    history.change(inventing.first_shroom())
    keeping.clear()
    history.undo()
    history = launch().app.store.creations.shroom_history(key, drawing)
    history.undo()
    assert history.now == drawing


def test_a_broken_game_and_a_newer_shroom_are_deleted_and_come_back_whole(launch, tmp_path):
    newer = (SAMPLES / "shroom-1.json").read_bytes().replace(b'"version": 1', b'"version": 9')
    files = {"games/broken.toml": b"name = ", "shroomiez/newer.json": newer}
    for name, data in files.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_bytes(data)
    driver = launch()
    press(driver, "workshop", "made 0", "answer 3", "games", "made 0", "answer 1")
    assert not any((tmp_path / name).exists() for name in files)
    press(driver, "undelete", "undelete")
    assert {name: (tmp_path / name).read_bytes() for name in files} == files
    assert "made 0" in driver.controls


def test_a_misnamed_save_opens_and_a_refused_one_doubles_nothing(launch, tmp_path):
    driver = launch()
    party_with_a_move(driver, "Ann", "Bo")
    (tmp_path / "saves").mkdir()
    shutil.copy(SAMPLES / "party-1.json", tmp_path / "saves" / "table night.json")
    shutil.copy(SAMPLES / "party-2.json", tmp_path / "party.json")
    saves = {game.name: game for game in driver.app.store.games.listed()}
    assert [driver.app.games.open(saves["party.json"]) for _ in range(3)] == [False] * 3
    assert driver.app.games.open(saves["saves/table night.json"])
    assert (len(listed(driver)), listed(driver).count(("party", "Ann"))) == (3, 1)


def test_a_second_click_on_delete_spares_the_next_save(launch):
    driver = launch()
    for names in (("Ann", "Bo"), ("Cy", "Di")):
        party_with_a_move(driver, *names)
    press(driver, "more", "saves", "delete 0", "delete 0")
    assert (listed(driver), "Cy, Di" in driver.app.notices.text) == ([("party", "Ann")], True)
