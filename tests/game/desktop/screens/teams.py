"""How to get to the screens that show two against two."""

from dataclasses import replace

from components.field import Teams
from components.lobby import Secrecy
from components.presets import PRESETS, QUICK
from game.rounds.history import RoundHistory
from tests.game.desktop.screens.balcony import crowd_of
from tests.game.desktop.screens.endings import DECIDING_MOVE, ambush, to_the_card
from tests.game.desktop.screens.walks import action, count_in


def counting_in(hand, people, optional_rules=PRESETS[QUICK]):
    hand.driver.app.change(
        two_against_two=True, optional_rules=optional_rules, secrecy=Secrecy.OPEN
    )
    count_in(hand, crowd_of(7, people))


def playing(optional_rules):
    def walk(hand, people):
        counting_in(hand, people, optional_rules)
        hand.driver.evening.session.move_on()
        hand.driver.settle()

    return walk


def won_together(hand, people):
    """Everyone on the balcony has backed the winner who fell before the end."""
    counting_in(hand, people)
    driver = hand.driver
    session = driver.evening.session
    for person in session.lobby.balcony:
        session.back(person.name, people[2])
    session.move_on()
    session.replace_round(RoundHistory(replace(ambush(4), teams=Teams(((0, 2), (1, 3))))))
    driver.settle()
    session.seat_of(0).submit(action(driver, DECIDING_MOVE), session.seat_of(0).version)
    to_the_card(driver)
    driver.wait(2.4)


SCREENS = {
    "teams-lobby": ("LobbyScene", counting_in),
    "teams-quick": ("FieldScene", playing(PRESETS[QUICK])),
    "teams-classic": ("FieldScene", playing(())),
    "teams-won": ("RoundEndScene", won_together),
}
