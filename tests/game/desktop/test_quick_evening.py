"""Seven people play a Quick evening, from the title to the podium, with three kinds of key."""

import pytest

from components.lobby import Phase
from components.presets import PRESETS, QUICK
from components.world import PUBLIC
from game.bots.field.levels import choose
from tests.game.desktop.hands import Arrows

PEOPLE = 7


def sign_everyone_in(hand):
    for _ in range(PEOPLE):
        hand.press("join")
        hand.driver.wait(0.7)
        hand.press("name 0")
        hand.driver.wait(0.7)


def back_gangs(hand):
    session = hand.driver.evening.session
    for number in range(len(session.lobby.balcony)):
        hand.press(f"back {number}")
        hand.driver.wait(0.7)
    assert all(person.backing for person in session.lobby.balcony)


def play_round(hand):
    """Each player makes the move that an easy bot would, from what they have seen."""
    driver, session = hand.driver, hand.driver.evening.session
    assert session.round.view(PUBLIC).optional_rules == PRESETS[QUICK]
    while session.lobby.phase is Phase.PLAYING:
        turn = session.round.view(PUBLIC).turn
        hand.play(choose("easy", session.round.memory(session.mover), session.round_name))
        assert session.round.view(PUBLIC).turn == turn + 1
        assert session.round.moves[-1] != "time up"
        while driver.evening.unshown():
            driver.settle()
    driver.settle()
    assert driver.screen == "RoundEndScene"


@pytest.mark.slow
def test_seven_people_reach_the_podium_with_only_the_arrows_enter_and_escape(driver):
    hand, keys, press_keys = Arrows(driver), set(), driver.key
    driver.key = lambda *names: (keys.update(names), press_keys(*names))
    for name in ("play", QUICK, "begin"):
        hand.press(name)
        driver.wait(0.7)
    sign_everyone_in(hand)
    session, played = driver.evening.session, set()
    for leave_by in ("next", "end_evening"):
        back_gangs(hand)
        hand.press("start")
        driver.settle()
        played |= {player.name for player in session.players}
        play_round(hand)
        hand.press(leave_by)
        driver.wait(0.7)
    hand.back()  # second thoughts
    driver.wait(0.7)
    for name, seconds in (("end_evening", 0.7), ("answer 0", 9)):
        hand.press(name)
        driver.wait(seconds)
    assert driver.screen == "FinaleScene"
    assert len(played) == PEOPLE
    assert all(name in driver.words() for name in played)
    assert keys == {"UP", "DOWN", "LEFT", "RIGHT", "ENTER", "ESCAPE"}
    hand.press("save")
    driver.until(lambda: "Saved as" in driver.words())
    assert len(list((driver.folder / "pictures").glob("*.png"))) == 1
