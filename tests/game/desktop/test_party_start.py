"""The choices that start a party."""

import pytest

from components.lobby import HouseRules, Secrecy
from components.presets import CLASSIC, DUSK, PRESETS, QUICK, usual_turns
from game.desktop.party.round_length import in_words, round_length
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.screens.walks import presses


def first_round(driver):
    session = driver.evening.session
    for name in ("Mara", "Otto"):
        session.sign_in(name)
    assert "Mara" in driver.words()  # the lobby can be drawn under these rules
    session.move_on()
    return session.round.view(0).optional_rules, driver.evening.secrecy


def test_classic_and_passing_the_device_are_ready_at_one_press(windowless):
    Mouse(windowless).press("play")
    assert "house" not in windowless.controls
    windowless.key("ENTER")
    assert windowless.screen == "LobbyScene"
    assert first_round(windowless) == (PRESETS[CLASSIC], Secrecy.PASS)


@pytest.mark.parametrize("secrecy", Secrecy)
def test_the_choices_reach_the_round_and_are_ready_at_the_next_launch(windowless, secrecy):
    presses("play", QUICK, secrecy, "begin")(Arrows(windowless), ())
    assert first_round(windowless) == (PRESETS[QUICK], secrecy)
    windowless.app.close()
    windowless.begin(1)
    Mouse(windowless).press("play")
    windowless.key("ENTER")
    assert first_round(windowless) == (PRESETS[QUICK], secrecy)


def test_backing_out_changes_neither_the_settings_nor_the_party_under_way(windowless):
    windowless.party(["Mara", "Otto"])
    windowless.app.stack.close_all_but_first()
    party, settings = windowless.evening, windowless.app.settings
    presses("play", QUICK, Secrecy.OPEN, "back")(Mouse(windowless), ())
    assert (windowless.evening, windowless.app.settings) == (party, settings)
    assert party.secrecy is Secrecy.PASS


@pytest.mark.parametrize("wavering", [(), (CLASSIC, QUICK, "house")])
def test_a_house_mix_is_shown_and_kept(windowless, wavering):
    windowless.app.change(optional_rules=(DUSK,))
    presses("play", *wavering)(Mouse(windowless), ())
    assert "House mix" in windowless.words()
    Mouse(windowless).press("begin")
    assert first_round(windowless)[0] == windowless.app.settings.optional_rules == (DUSK,)


def test_each_preset_says_how_long_it_takes(windowless):
    Mouse(windowless).press("play")
    for rules in PRESETS.values():
        for gangs, players in ((2, "two"), (4, "four")):
            length = in_words(usual_turns(rules, gangs) / 6)
            assert f"{length} for {players}" in windowless.words().lower()


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (0.2, "about a minute"),
        (6.4, "about 6 minutes"),
        (23, "about 25 minutes"),
        (58, "about an hour"),
        (100, "well over an hour"),
    ],
)
def test_a_longer_guess_is_rounder(minutes, words):
    assert in_words(minutes) == words


def test_a_limit_on_turns_shortens_the_guess():
    assert round_length(HouseRules(turn_limit=60), 4) == "about 10 minutes"
