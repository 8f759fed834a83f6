"""How to get to the screens that show the balcony's part in a party."""

from dataclasses import replace

from components.actions import PASS
from components.lobby import Secrecy
from game.desktop.party.lobby_scene import DOUBLE_PRESS_SECONDS
from game.rounds.history import RoundHistory
from systems.lobby.votes import DRAGGING_TURNS
from tests.game.desktop.screens.walks import count_in, paused, presses, skirmish

MORE_FRIENDS = ["Fern", "Pip", "Juniper", "Wren"]


def crowd_of(count, people):
    return [*people, *MORE_FRIENDS][:count]


def backing(count, backers):
    def walk(hand, people):
        count_in(hand, crowd_of(count, people))
        for number in range(backers):
            hand.press(f"back {number * number % 7 % 4}")
            hand.driver.wait(DOUBLE_PRESS_SECONDS)

    return walk


def watched(count, position=None):
    def walk(hand, people):
        """All but the last on the balcony have backed a gang, and the round has begun."""
        driver = hand.driver
        driver.app.change(secrecy=Secrecy.CROWD)
        count_in(hand, crowd_of(count, people))
        session = driver.evening.session
        for number, person in enumerate(session.lobby.balcony[:-1]):
            session.back(person.name, session.lobby.seats[number % 4].name)
        session.move_on()
        session.replace_round(RoundHistory(position or skirmish()))
        driver.settle()

    return walk


def after_a_fall(count):
    def walk(hand, people):
        watched(count)(hand, people)
        hand.driver.evening.session.resign(people[1])
        hand.driver.settle()

    return walk


def offered_restart(hand, people):
    hand.driver.party(people[:2])
    session = hand.driver.evening.session
    session.sign_in(people[2])
    seat = session.seat_of(session.mover)
    seat.submit(PASS, seat.version)
    hand.driver.settle()


def offered_dusk(hand, people):
    hand.driver.party(people[:4], replace(skirmish(), turn=DRAGGING_TURNS))
    seat = hand.driver.evening.session.seat_of(0)
    seat.submit(seat.asked().answers[0], seat.version)
    hand.driver.settle()


def taking_breaks(hand, people):
    presses("people", "person 1", "answer 2", "person 4", "answer 1", start=paused)(hand, people)


SCREENS = {
    "backing": ("LobbyScene", backing(7, 2)),
    "backing-crowd": ("LobbyScene", backing(13, 7)),
    "onlookers": ("FieldScene", after_a_fall(7)),
    "onlookers-crowd": ("FieldScene", after_a_fall(13)),
    "restart-offered": ("VoteScene", offered_restart),
    "dusk-offered": ("VoteScene", offered_dusk),
    "breaks": ("PeopleScene", taking_breaks),
    "take-gang-back": ("QuestionScene", presses("person 1", start=taking_breaks)),
}
