"""A file that is dropped on the window goes where its contents belong."""

import json
import os
import shutil
import sys

import pytest

from game.desktop.dropped_files import take_in
from game.desktop.menus.mods_scene import ModsScene
from game.desktop.replay.replay_list_scene import ReplayListScene
from tests.modding import ROOT, write

SAMPLES = ROOT / "tests" / "samples"


@pytest.fixture
def drop(windowless, tmp_path):
    def drop(sample, name="file.dat", **changes):
        path = tmp_path / name
        shutil.copy(SAMPLES / sample, path)
        if changes:
            write(path, json.dumps(json.loads(path.read_text("utf-8")) | changes))
        take_in(windowless.app, [path])
        return windowless.app.notices.text

    return drop


def test_a_game_a_shroom_and_a_card_join_the_workshop_under_any_name(windowless, drop):
    assert "now in your workshop" in drop("game-1.toml", "game.toml.txt")
    assert "now in your workshop" in drop("shroom-card-1.png")
    assert "already" in drop("shroom-1.json", "shroom.png")
    creations = windowless.app.store.creations
    assert (len(creations.games), len(creations.shroomiez)) == (1, 1)


@pytest.mark.parametrize("sample", ["replay-1.json", "table-replay-1.json"])
def test_a_replay_is_stored_once_and_does_not_count(windowless, drop, sample):
    app = windowless.app
    app.stack.push(ReplayListScene(app))
    assert "against the rules" in drop(sample, moves=["fly"])
    assert drop(sample, "shroom.json") == "shroom.json is now under Replays."
    assert "already" in drop(sample)
    assert (len(app.store.replay_files()), app.store.records.ranking()) == (1, [])
    assert app.ready().focus == "replay 0"


@pytest.mark.parametrize("sample", ["party-1.json", "table-1.json"])
def test_a_save_joins_the_saved_games_once_and_opens(windowless, drop, sample):
    assert "newer version" in drop(sample, version=99)
    assert drop(sample) == "file.dat is now under Saved games."
    assert "already" in drop(sample)
    (saved,) = windowless.app.store.games.listed()
    assert windowless.app.games.open(saved)


def test_a_save_waits_for_its_mod(windowless, drop):
    replay = json.loads((SAMPLES / "party-2.json").read_text("utf-8"))["replay"]
    replay["mods"] = [{"name": "thorns", "version": "1.0", "digest": "0"}]
    assert "needs the mod thorns" in drop("party-2.json", replay=replay)
    (saved,) = windowless.app.store.games.listed()
    assert saved.summary.missing_mods == ("thorns",)


def test_each_warning_is_in_the_notice(windowless, tmp_path):
    text = 'name = "🍄"\nsetup = { cards = 20 }\n[[rules]]\nwhen = "turn starts"\ndo = "win"'
    take_in(windowless.app, [write(tmp_path / "mine", text)])
    imported, letter, deck = windowless.app.notices.text.splitlines()
    assert ("workshop" in imported, "no font" in letter, "3 players" in deck) == (True, True, True)


def test_the_games_own_files_are_named_and_a_failed_write_is_not_hidden(windowless, drop):
    assert "settings.json" in drop("settings-1.json")
    (windowless.folder / "replays").write_text("a file is in the way")
    assert "could not be saved" in drop("replay-1.json")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name cannot be any bytes")
def test_the_window_draws_names_that_are_not_utf_8(new_driver, tmp_path):
    name = os.fsdecode(b"caf\xe9")
    write(tmp_path / "mods" / name / "mod.toml", "")
    broken = write(tmp_path / "mods" / f"{name}2" / "mod.toml", "about =").parent
    driver = new_driver(folder=tmp_path)
    app = driver.app
    app.stack.push(ModsScene(app))
    library = app.mod_runner.library
    for listing in library.listings[:2]:
        app.mod_runner.switch(listing)
    driver.event("on_file_drop", 0, 0, [str(broken)])
    driver.window.paint(app.compose())
    assert "mod.toml, line 1" in app.notices.text
    assert [library.is_running(listing) for listing in library.listings[:2]] == [True, False]
