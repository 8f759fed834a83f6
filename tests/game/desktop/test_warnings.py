"""Warnings, questions before a blunder, and turns that begin with no hand-over."""

from dataclasses import replace

import pytest

from components.field import Dusk
from components.lobby import Secrecy
from game.desktop.party.field_question import NO, YES
from levels.diagram import diagram
from levels.puzzles import puzzle_book
from resources.words import say
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.screens import trouble
from tests.game.desktop.screens.puzzles import open_puzzle
from tests.game.desktop.screens.walks import FRIENDS, action


def signs(driver):
    marks = (mark[0] for layer in driver.app.compose().layers for mark in layer)
    return sorted(it[1][0] for it in marks if it[1] and str(it[1][0]).startswith("piece/warning"))


def turns(driver):
    return len(driver.evening.session.round.turns)


def test_a_warning_says_who_how_and_why_and_can_be_turned_off(windowless):
    driver = windowless
    trouble.warned(Mouse(driver), FRIENDS)
    driver.wait(0.3)
    assert signs(driver) == ["piece/warning", "piece/warning-maybe"]
    assert "Otto could step to c5 and take it: web of 2 beats no web." in driver.words()
    driver.point(*driver.centre("h4"))
    assert "Trapper on h4 at risk" in driver.words()
    driver.point_out(action(driver, "step c4 b3"))
    assert signs(driver) == ["piece/warning-maybe"]
    driver.app.change(warnings=False)
    assert signs(driver) == []
    assert "could step" not in driver.words()


def test_no_warning_shows_during_a_hand_over(windowless):
    windowless.party(FRIENDS[:2], diagram(trouble.AMBUSH))
    assert windowless.evening.handing_over
    assert signs(windowless) == []


def test_a_broken_web_is_called_out_on_the_field_and_in_the_notes(windowless):
    trouble.breaking_a_web(Mouse(windowless), FRIENDS)
    assert windowless.words().count("Breaks your web!") == 2
    windowless.point_out(action(windowless, "step c4 b3"))
    assert "your web!" not in windowless.words()


@pytest.mark.parametrize("kind", [Arrows, Mouse])
def test_a_blunder_asks_again_and_hasty_presses_do_not_play_it(windowless, kind):
    driver, hand = windowless, kind(windowless)
    trouble.asked_again(hand, FRIENDS)
    assert "Your leader on c5 would fall: web of 2 beats no web." in driver.words()
    assert (driver.scene.focus, driver.evening.viewer) == (NO, 0)
    for _ in range(5):
        driver.key("ENTER") if kind is Arrows else driver.click(*driver.centre("c5"))
    assert turns(driver) == 0
    if YES not in driver.controls:
        driver.key("ENTER")
    hand.back()
    assert (YES in driver.controls, driver.screen, turns(driver)) == (False, "FieldScene", 0)
    hand.press_tile(action(driver, "step c4 c5").target)
    driver.wait(0.4)
    hand.press(YES)
    assert driver.evening.session.round.moves == ["step c4 c5"]


def test_a_fatal_pass_asks_again_and_the_question_goes_with_the_turn(windowless):
    driver = windowless
    driver.party(FRIENDS[:2], replace(diagram("4 | L0\n a"), dusk=Dusk(0, 1, 1)))
    Arrows(driver).take_the_device()
    driver.key("P", "P", "P", "P")
    assert f"Your leader on a4 would fall: {say('why.dusk')}." in driver.words()
    assert turns(driver) == 0
    driver.wait(31)
    driver.settle()
    assert (turns(driver), YES in driver.controls) == (1, False)


def test_a_skipped_hand_over_names_the_mover_and_takes_no_press(windowless):
    driver = windowless
    driver.party(FRIENDS[:2])
    assert "Mara Your turn. Nothing to hide." in driver.words()
    assert driver.evening.session.clock() == (30, 30)
    driver.key("ENTER", "ENTER")
    assert turns(driver) == 1
    driver.settle()
    assert "Otto Your turn. Nothing to hide." in driver.words()
    driver.key("LEFT")
    assert "Your turn. Nothing" not in driver.words()
    assert driver.evening.session.clock()[0] < 30


@pytest.mark.parametrize("secrecy", list(Secrecy))
@pytest.mark.parametrize("key", ["ENTER", "P"])
@pytest.mark.parametrize(("presses", "pause"), [(20, 0.01), (7, 0.45)])
def test_presses_that_run_on_do_not_play_the_next_movers_turn(
    windowless, secrecy, key, presses, pause
):
    windowless.app.change(secrecy=secrecy)
    windowless.party(FRIENDS[:2])
    for _ in range(presses):
        windowless.key(key)
        windowless.wait(pause)
    assert turns(windowless) == 1
    windowless.wait(1)
    windowless.key(key, key)
    assert turns(windowless) == 2


def test_a_crowd_is_told_how_to_reach_a_hidden_mushroom(windowless):
    trouble.in_a_meadow(Mouse(windowless), FRIENDS)
    assert "have the others look away, and press Peek" in windowless.words()
    Mouse(windowless).play(action(windowless, "pass"))
    windowless.settle()
    assert "press Peek" not in windowless.words()


def test_the_cards_wait_for_the_animation_of_a_win(windowless):
    driver = windowless
    driver.party(FRIENDS[:3])
    session = driver.evening.session
    for name in FRIENDS[:2]:
        session.resign(name)
    assert session.lobby.seats[2].wins == 1
    before = "Fallen" in driver.words()
    while driver.evening.unshown():
        assert "1 win" not in driver.words()
        assert "Winner" not in driver.words()
        driver.wait(0.2)
    assert not before


def test_a_card_follows_a_gang_that_is_handed_to_a_bot_and_taken_back(windowless):
    windowless.party(FRIENDS[:3])
    session = windowless.evening.session
    session.hand_to_bot("Mara")
    assert f"Mara {say('title.bot.normal')}" in windowless.words()
    session.take_from_bot("Mara")
    assert say("title.bot.normal") not in windowless.words()


def test_a_puzzle_gives_no_warning(windowless):
    """Seeing the danger is a puzzle's point."""
    open_puzzle(Mouse(windowless), list(puzzle_book())[13])
    board = windowless.scene.board
    for _ in range(9):
        assert signs(windowless) == []
    assert board.history.threats(board.stage.view)
