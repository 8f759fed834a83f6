"""The title screen, and the dialog about a mod that has failed."""

import pytest

from game.base.mod_errors import ModError, Where, suspects
from game.base.running_mods import running
from tests.game.desktop.hands import Mouse
from tests.game.desktop.test_mods import turn_on
from tests.modding import one_file


def test_the_title_looks_for_saves_on_each_return_and_not_on_each_frame(driver, monkeypatch):
    asked, last_played = [], driver.app.store.games.last_played
    hand = Mouse(driver)
    assert "continue" not in driver.controls
    monkeypatch.setattr(
        driver.app.store.games, "last_played", lambda: asked.append(1) or last_played()
    )
    driver.app.compose()
    assert asked == []
    hand.press("easy")
    hand.back()
    hand.press("title_screen")
    assert "continue" in driver.controls
    assert asked


def test_the_focus_goes_back_to_play_when_nobody_has_signed_in(driver):
    driver.app.compose()
    assert driver.scene.focus == "play"
    driver.key("ENTER", "ESCAPE")
    driver.app.compose()
    assert (driver.screen, driver.scene.focus) == ("TitleScene", "play")


@pytest.mark.parametrize("blamed", [{"moss"}, {"moss", "fern"}])
def test_only_the_mods_that_are_blamed_are_turned_off(driver, blamed):
    names = {"moss", "mossy", "fern"}
    for name in names:
        one_file(driver.app.mod_runner.library.folder, name, "def plugin(rules): pass")
    turn_on(driver, *names)
    mods = tuple(mod for mod in running() if mod.name in blamed)
    where = suspects(mods) if len(mods) > 1 else Where(mods[0].name, mods[0].path, 2)
    driver.app.report(driver.app, ModError(where, "ZeroDivisionError"))
    Mouse(driver).press("answer 0")
    assert {mod.name for mod in running()} == names - blamed
