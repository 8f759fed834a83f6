"""What the window offers for a save or a replay whose mod has changed."""

import json

import pytest

from components.lobby import Person, Phase
from components.world import EVERYTHING
from game.desktop.dropped_files import take_in
from game.desktop.menus.saved_games_scene import continue_game
from game.desktop.replay.changed_replays import watch_file
from game.session.solo.starting import game_from
from game.storage.saved_games import SaveSlot
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.mod_updates import changed_replay
from tests.mod_updates import DEARER, FEWER, edit, pot_table, stored, toll_party
from tests.modding import write


def saved_game(app, folder, slot):
    """Save a game of this kind. Returns its mod's file, and a change that alters the game."""
    if slot is SaveSlot.TABLE:
        (path, session), change = pot_table(folder), ("+ now.amount", "+ now.amount + 1")
    else:
        (path, session), change = toll_party(folder), DEARER
    if slot is SaveSlot.SOLO:
        session = game_from(session.replay(), 6, 0, Person("Ann", 0), 1000, 7)
    app.store.save(slot, session)
    return path, change


def scene(driver):
    return type(driver.app.stack.top).__name__


@pytest.mark.parametrize("slot", SaveSlot)
def test_continue_opens_with_a_note_after_a_comment(windowless, tmp_path, slot):
    app = windowless.app
    path, _ = saved_game(app, tmp_path, slot)
    edit(path, more="# A comment.")
    assert continue_game(app, app.store.games.last_played())
    windowless.wait(0.2)
    assert "comes out the same as before" in app.notices.text
    assert len(app.store.games.listed()) == 1


@pytest.mark.parametrize(
    ("slot", "opens"),
    [("party", "FieldScene"), ("solo", "SoloFieldScene"), ("table", "TableScene")],
)
def test_going_on_keeps_the_original(windowless, tmp_path, slot, opens):
    app, slot = windowless.app, SaveSlot(slot)
    path, change = saved_game(app, tmp_path, slot)
    original = (windowless.folder / slot.file).read_bytes()
    edit(path, change)
    assert not continue_game(app, app.store.games.last_played())
    assert (windowless.folder / slot.file).read_bytes() == original
    Mouse(windowless).press("answer 0")
    windowless.wait(0.5)
    assert opens in [type(it).__name__ for it in app.stack.scenes]
    new, old = app.store.games.listed()
    assert (new.name, new.summary.changed_mods) == (slot.file, ())
    assert (windowless.folder / old.name).read_bytes() == original


def test_a_party_whose_round_was_over_goes_on_to_the_next(windowless, tmp_path):
    app, (path, party) = windowless.app, toll_party(tmp_path)
    party.resign("Ann")
    app.store.save(SaveSlot.PARTY, party)
    edit(path, FEWER)
    continue_game(app, app.store.games.last_played())
    Mouse(windowless).press("answer 0")
    lobby = app.games.party.session.lobby
    assert (lobby.phase, sum(it.wins for it in lobby.people)) == (Phase.COUNT_IN, 1)


def test_the_part_of_a_replay_that_still_plays_is_shown(windowless):
    changed_replay(hand := Mouse(windowless), ())
    hand.press("answer 0")
    assert (scene(windowless), windowless.app.stack.top.length) == ("FieldReplayScene", 4)


def test_dropped_files_are_kept_as_they_are(windowless, tmp_path):
    app, (path, party) = windowless.app, toll_party(tmp_path)
    position = party.round.view(EVERYTHING)
    save = write(tmp_path / "a.json", json.dumps(stored(party)))
    party.resign("Ann")
    replay = write(tmp_path / "b.json", json.dumps(stored(party.finished[0])))
    edit(path, FEWER)
    take_in(app, [save, replay, replay])
    assert app.notices.text.count("One of its mods has changed") == 2
    assert [it.read_bytes() for it in app.store.replay_files()] == [replay.read_bytes()]
    continue_game(app, app.store.games.last_played())
    Mouse(windowless).press("answer 0")
    assert app.games.party.session.round.view(EVERYTHING) == position


def test_a_dropped_table_game_that_has_ended_can_be_watched(windowless, tmp_path):
    app, (path, table) = windowless.app, pot_table(tmp_path, 500)
    save = write(tmp_path / "a.json", json.dumps(stored(table)))
    edit(path, ("+ now.amount", "+ now.amount + 1"))
    take_in(app, [save])
    watch_file(app, *app.store.replay_files())
    Mouse(windowless).press("answer 0")
    assert scene(windowless) == "TableReplayScene"
