"""How to get to the screens that show the end of a round and of an evening."""

import random
from dataclasses import replace

from components.field import Dusk, Options
from components.lobby import Phase
from game.rounds.feats import Feats
from game.rounds.history import RoundHistory
from game.rounds.summaries import RoundSummary
from levels.diagram import diagram
from tests.game.desktop.screens.balcony import crowd_of
from tests.game.desktop.screens.walks import action, count_in, paused, presses, won

# Red steps from c5 to d5, which makes a web of three beside blue's last leader.
AMBUSH = """
    7 | .   .    .    .   S1
    6 | .   mL0  .    .   .
    5 | .   gS0  .    L1  .
    4 | .   T0   .    .   w
        b   c    d    e   f
"""
DECIDING_MOVE = "step c5 d5"


def ambush(gangs=2):
    """Every gang but red has one leader left, and any beyond the second is out already."""
    view = diagram(AMBUSH, gangs=gangs, leaders=(2, 1, 0, 0), size=9 if gangs == 2 else 13)
    out = (
        replace(it, out=True, homes=(), reserve=tuple((role, 0) for role, _ in it.reserve))
        for it in view.gangs[2:]
    )
    return replace(view, gangs=(*view.gangs[:2], *out))


def to_the_card(driver):
    while driver.screen == "FieldScene":
        driver.settle()


def decided(seconds, most=7):
    def walk(hand, people):
        """Everyone on the balcony has backed the winner."""
        driver = hand.driver
        count_in(hand, crowd_of(most, people))
        session = driver.evening.session
        for person in session.lobby.balcony:
            session.back(person.name, people[0])
        session.move_on()
        session.replace_round(RoundHistory(ambush(len(session.lobby.seats))))
        driver.settle()
        session.seat_of(0).submit(action(driver, DECIDING_MOVE), session.seat_of(0).version)
        to_the_card(driver)
        driver.wait(seconds)

    return walk


def ended_by(position, moves, turn_limit=None):
    def walk(hand, people):
        driver = hand.driver
        driver.party(people[:2])
        session = driver.evening.session
        driver.app.stack.pop()
        session.replace_round(RoundHistory(position, Options(turn_limit=turn_limit)))
        for text in moves:
            seat = session.seat_of(session.mover)
            seat.submit(next(it for it in seat.asked().answers if str(it) == text), seat.version)
        assert session.lobby.phase is Phase.OVER
        driver.wait()
        to_the_card(driver)
        driver.wait(1.2)

    return walk


def nightfall():
    """Red stands on the middle tile, and night falls after its turn."""
    return replace(diagram("6 | . . L1\n5 | . L0 .\n d e f"), dusk=Dusk(3, 1))


def made_up_rounds(names, rounds, seed=1):
    """Summaries in which everybody plays in turn, and those who wait back somebody."""
    luck = random.Random(seed)
    for number in range(rounds):
        players = [names[(3 * number + n) % len(names)] for n in range(min(4, len(names)))]
        winner = luck.randrange(len(players) - 1) if len(players) > 2 else int(number % 3 == 2)
        feats = [
            Feats(
                name,
                rounds=1,
                captures=luck.randrange(1, 6),
                biggest_web=luck.randrange(2, 6),
                ambush=luck.randrange(2),
                traps_sprung=luck.randrange(2),
                **dict.fromkeys(("wins", "run", "longest_run", "comebacks"), int(gang == winner)),
            )
            for gang, name in enumerate(players)
        ]
        waiting = (name for name in names if name not in players)
        feats += [Feats(name, backer_points=1) for name in waiting if luck.random() < 0.3]
        yield RoundSummary(tuple(players), winner, 60, tuple(feats))


def finale(count, rounds, seconds=12):
    def walk(hand, people):
        """There are `count` people, of whom some are made up if too few are given."""
        names = [*people, *(name[:7] + end for end in "ab" for name in people)][:count]
        count_in(hand, names)
        hand.driver.evening.session.summaries = tuple(made_up_rounds(names, rounds))
        hand.back()
        presses("end_evening", "answer 0")(hand, people)
        hand.driver.wait(seconds)

    return walk


def paused_with_nobody_waiting(hand, people):
    hand.driver.app.change(take_backs=True)
    paused(hand, people[:4])


SCREENS = {
    "deciding-move": ("RoundEndScene", decided(2.4, most=12)),
    "nightfall": ("RoundEndScene", ended_by(nightfall(), ["pass"])),
    "turn-limit": ("RoundEndScene", ended_by(ambush(), ["pass"] * 2, turn_limit=2)),
    "pause-grey-vote": ("PauseScene", paused_with_nobody_waiting),
    "end-evening": ("QuestionScene", presses("end_evening", start=won)),
    "finale": ("FinaleScene", finale(7, 6)),
    "finale-two": ("FinaleScene", finale(2, 3)),
    "finale-twenty": ("FinaleScene", finale(20, 14)),
    "finale-no-rounds": ("FinaleScene", finale(5, 0)),
}
