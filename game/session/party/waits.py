"""Guesses how long each person on the balcony will wait for a seat."""

from collections.abc import Sequence

from components.lobby import SEATS, HouseRules, LobbyView, Pace, Person, Phase
from components.presets import DUSK, usual_turns
from components.views import View
from resources.words import say
from systems.lobby.timers import BREAK_SECONDS, COUNT_IN_SECONDS

USUAL_TURN_SECONDS = 10
USUAL_TURN_WEIGHT = 12  # the usual pace counts for as much as this many of the evening's turns
ANIMATION_SECONDS = 1  # of each turn, during which the party's time stands still
OVERTIME_SHARE = 0.15  # a round that is not over has at least this share of a usual one left
LONGEST_GUESS_MINUTES = 90  # a longer wait is told in hours
BETWEEN_ROUNDS_SECONDS = BREAK_SECONDS + COUNT_IN_SECONDS


def turn_seconds(pace: Pace) -> float:
    """Estimate a turn's length. It starts at the usual one, and moves towards this evening's."""
    measured = pace.milliseconds / 1000 + pace.turns * ANIMATION_SECONDS
    return (measured + USUAL_TURN_SECONDS * USUAL_TURN_WEIGHT) / (pace.turns + USUAL_TURN_WEIGHT)


def guess_waits(
    line: Sequence[Person], lobby: LobbyView, field: View | None, house: HouseRules, pace: Pace
) -> dict[str, float]:
    """Return the seconds until each person in `line` has a turn, by name.

    `field` is the public view of the round being played, or None before one. A bot gets no guess,
    since everyone who leaves a seat goes ahead of it.
    """
    if lobby.phase is Phase.GATHERING:
        return {}
    each_turn = turn_seconds(pace)
    seconds = _turns_left(lobby, field, house) * each_turn + BETWEEN_ROUNDS_SECONDS
    staying = 2 if house.two_against_two and len(lobby.people) >= SEATS else 1
    freed = SEATS if house.streak_limit == 1 else SEATS - staying
    waiting = [person for person in line if not person.bot]
    # Before a round, it is that one which they sit out, and they are back for the next.
    away = {person.name for person in waiting if person.sitting_out and field is not None}
    waits: dict[str, float] = {}
    while waiting:
        seated = [person for person in waiting if person.name not in away][:freed]
        waits |= {person.name: seconds for person in seated}
        waiting, away = [person for person in waiting if person not in seated], set()
        gangs = min(SEATS, max(2, len(lobby.people)))
        seconds += _whole_round(house, gangs) * each_turn + BETWEEN_ROUNDS_SECONDS
    return waits


def wait_in_words(person: Person, seconds: float | None, length: str) -> str:
    """Tell a wait in `long` or `short` words. The longer it is, the rounder the number."""
    if person.sitting_out:
        return say(f"balcony.{length}.sitting_out")
    if seconds is None:
        return ""
    minutes = max(1, round(seconds / 60))
    if minutes > LONGEST_GUESS_MINUTES:
        return say(f"balcony.{length}.hours", hours=round(minutes / 60))
    return say(
        f"balcony.{length}.minutes", minutes=minutes if minutes < 15 else 5 * round(minutes / 5)
    )


def _whole_round(house: HouseRules, gangs: int) -> float:
    usual = usual_turns(house.optional_rules, gangs)
    return min(usual, house.turn_limit or usual)


def _turns_left(lobby: LobbyView, field: View | None, house: HouseRules) -> float:
    if field is None:
        return _whole_round(house, len(lobby.seats))
    if field.result is not None:
        return 0
    gangs, standing = len(field.gangs), sum(not gang.out for gang in field.gangs)
    usual = usual_turns(field.optional_rules, gangs)
    left = max(usual - field.turn, usual * OVERTIME_SHARE) * standing / gangs
    if field.dusk is not None:  # it may have been called late in a long round
        light = 1 - field.dusk.rings / (field.size // 2)
        left = min(left, usual_turns((DUSK,), standing) * light)
    return min(left, max(1, house.turn_limit - field.turn)) if house.turn_limit else left
