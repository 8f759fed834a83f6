"""How to get to the screens of a solo game."""

from dataclasses import replace

from components.actions import PASS
from components.lobby import Person
from game.formats.profile import RatingStatus
from game.formats.replay_files import open_replay
from tests.game.desktop.screens.walks import SAMPLES, against_a_rival, known_by_name, presses

CHANGES = (118, 96, -88, 121, 102, -71, 64, 55, -48, 39, 22, -19, 24, 21)


def with_a_history(hand, people):
    """Someone who has played for a while, on a machine that has old records too."""
    known_by_name(hand, people)
    store = hand.driver.app.store
    for number, change in enumerate(CHANGES):
        store.profile.contents.begin(str(number), RatingStatus.RATED, ())
        store.profile.contents.rate(str(number), people[0], change)
    replay = open_replay(SAMPLES / "replay-1.json")
    store.add_replay(replace(replay, players=(Person("Player", 0), replay.players[1])))


def in_a_crowd(hand, people):
    presses("alone", "rivals", "tangle", "against 3", "begin", start=with_a_history)(hand, people)


def to_the_result(driver):
    while driver.screen == "SoloFieldScene":
        driver.settle()
    driver.wait(1.6)


def won(hand, people):
    against_a_rival(hand, people)
    session = hand.driver.evening.session
    session.resign(session.players[1].name)
    to_the_result(hand.driver)


def out(hand, people):
    in_a_crowd(hand, people)
    hand.driver.evening.session.resign(people[0])
    to_the_result(hand.driver)


def having_moved(hand, people):
    """The rival has been given no time to answer."""
    against_a_rival(hand, people)
    hand.driver.evening.play(PASS)
    hand.driver.app.stack.top.back()
    hand.driver.wait(0.5)


def left_midway(hand, people):
    having_moved(hand, people)
    hand.press("title_screen")


SCREENS = {
    "alone-unfinished": ("AloneScene", presses("alone", start=left_midway)),
    "solo-name": ("SoloNameScene", presses("alone", "rivals")),
    "rivals": ("SoloSetupScene", presses("alone", "rivals", start=with_a_history)),
    "rivals-three": (
        "SoloSetupScene",
        presses("alone", "rivals", "against 3", "hoolet", start=known_by_name),
    ),
    "rating": ("RatingScene", presses("alone", "rivals", "you", start=with_a_history)),
    "rating-new": ("RatingScene", presses("alone", "rivals", "you", start=known_by_name)),
    "claim": ("QuestionScene", presses("alone", "rivals", "you", "claim", start=with_a_history)),
    "solo": ("SoloFieldScene", in_a_crowd),
    "solo-pause": ("SoloPauseScene", having_moved),
    "solo-won": ("SoloResultScene", won),
    "solo-out": ("SoloResultScene", out),
}
