"""The title screen, and the dialog about a mod that has failed."""

import pytest

from components.presets import PRESETS
from game.base.mod_errors import ModError, Where, suspects
from game.base.running_mods import running
from game.formats.replay_files import open_replay
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.walks import SAMPLES, against_a_rival, presses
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
    against_a_rival(hand, ())
    hand.back()
    hand.press("title_screen")
    assert "continue" in driver.controls
    assert asked


def test_the_focus_goes_back_to_play_when_nobody_has_signed_in(driver):
    driver.key("RIGHT", "ENTER", "ENTER")
    assert driver.screen == "LobbyScene"
    driver.key("ESCAPE")
    driver.app.compose()
    assert (driver.screen, driver.scene.focus) == ("TitleScene", "play")


def relaunched(driver):
    driver.app.close()
    driver.begin(0)
    driver.wait(0.6)
    return driver.controls


def test_a_first_launch_offers_the_lessons_at_one_press(windowless):
    assert len(windowless.controls) <= 8
    windowless.key("ENTER")
    assert windowless.screen == "LessonListScene"


@pytest.mark.parametrize("trace", ["lessons_done", "puzzles_done", "recent_names"])
def test_the_invitation_goes_once_something_has_been_played(windowless, trace):
    windowless.app.change(**{trace: ("links",)})
    assert "lessons" not in relaunched(windowless)
    assert windowless.scene.focus == "play"


def test_a_finished_game_ends_the_invitation_too(windowless):
    windowless.app.store.add_replay(open_replay(SAMPLES / "replay-1.json"))
    assert "lessons" not in relaunched(windowless)


def test_a_game_is_continued_at_one_press_on_a_return_and_on_a_launch(windowless):
    hand = Mouse(windowless)
    presses("prompt back", "title_screen", start=against_a_rival)(hand, ())
    assert len(windowless.controls) <= 8
    assert windowless.scene.focus == "continue"
    assert "lessons" not in relaunched(windowless)
    windowless.key("ENTER")
    assert windowless.app.stack.base.in_party


def test_the_focus_stays_on_a_menu_that_was_only_looked_into(windowless):
    presses("prompt back", "title_screen", "more", "fame", "back", start=against_a_rival)(
        Mouse(windowless), ()
    )
    windowless.app.compose()
    assert (windowless.screen, windowless.scene.focus) == ("TitleScene", "more")


@pytest.mark.parametrize("rules", PRESETS.values())
def test_a_game_against_a_bot_follows_the_optional_rules(windowless, rules):
    windowless.app.change(optional_rules=rules)
    against_a_rival(Mouse(windowless), ())
    assert windowless.evening.session.round.view(0).optional_rules == rules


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
