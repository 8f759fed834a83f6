"""What is being made in the background outlasts quitting, and what was never begun is not kept."""

import pytest

from game.desktop.first_scenes import open_title
from game.desktop.workshop.export_scene import ExportScene
from levels.table_games import blank_game
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.endings import finale
from tests.game.desktop.screens.walks import FRIENDS, presses
from tests.game.desktop.test_endings import pictures

WAYS_OUT = {
    "asked": lambda app: app.request_quit(),
    "closed": lambda app: app.close(),
    "both": lambda app: (app.request_quit(), app.close()),
}


@pytest.mark.parametrize("way_out", [*WAYS_OUT, "replaced"])
def test_quitting_while_the_picture_is_being_painted_saves_it(windowless, monkeypatch, way_out):
    monkeypatch.setattr("game.desktop.party.finale.picture.ZOOM", 0.25)
    finale(2, 1)(Mouse(windowless), FRIENDS)
    windowless.app.worker.ask = lambda *question: None
    Mouse(windowless).press("save")
    assert not pictures(windowless)
    WAYS_OUT.get(way_out, open_title)(windowless.app)
    assert len(pictures(windowless)) == 1


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_quitting_while_a_game_is_being_printed_saves_it(windowless, way_out):
    windowless.app.stack.push(ExportScene(windowless.app, "Mine", ".pdf", bytes, 3))
    WAYS_OUT[way_out](windowless.app)
    assert [it.read_bytes() for it in windowless.folder.glob("exports/*")] == [bytes(3)]


def test_work_that_fails_does_not_keep_the_game_from_closing(windowless):
    windowless.app.stack.push(ExportScene(windowless.app, "Mine", ".pdf", bytes, -1))
    windowless.app.close()


def start_blank(driver):
    presses("workshop", "games", "new", "pick 0")(Mouse(driver), ())
    return driver.scene.draft


def test_a_blank_game_that_was_only_looked_at_is_not_kept(windowless):
    start_blank(windowless)
    for name in ("goal", "rules", "back"):
        Mouse(windowless).press(name)
    windowless.wait(3)
    assert "made 0" not in windowless.controls
    assert not list(windowless.folder.glob("games/*"))


@pytest.mark.parametrize("use", ["change", "play", "test"])
def test_a_blank_game_is_kept_once_it_is_used_even_if_that_is_undone(windowless, use):
    draft = start_blank(windowless)
    if use == "change":
        draft.set(name="Mine")
        draft.history.undo()
    else:
        windowless.controls[use].press()
    assert [it.read_text() for it in windowless.folder.glob("games/*.toml")] == [blank_game()]
