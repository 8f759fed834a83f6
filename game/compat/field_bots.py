"""The field bots' numbers and tuples, from before their terms moved to `resources/bots`."""

from typing import NamedTuple

from components.tiles import Mask
from game.bots.field.formations import formation_of, webs_of
from game.bots.field.plans import Plan
from game.bots.field.terms import HAND_SET, Terms
from systems.field.rules import Hint

NUISANCE, FROZEN, TRAP, ESCAPE = 7, 30, 7, 14
CAUTION, DRIFT = 0.3, 1.5
SQUARE = (0, 1, 6, 16, 16)


class Temper(NamedTuple):
    """`BotWeights` with the five fields that it had, so that it still unpacks."""

    seat: int
    dread: float
    hunger: float
    plan: Plan
    hints: tuple[Hint, ...] = ()

    @property
    def terms(self) -> Terms:
        return HAND_SET


class Stance(NamedTuple):
    """`Formation` with the four fields that it had, all as plain tuples."""

    worth: float
    weaker: tuple[Mask, ...]
    bites: tuple[tuple[int, Mask], ...]
    strikes: tuple[tuple[int, Mask, Mask], ...]


def openings(mushrooms: Mask) -> tuple[tuple[int, Mask], ...]:
    """Each web that one more mushroom could make: its strength, and the tiles that make it."""
    return tuple((web.size + 1, web.joining) for web in webs_of(mushrooms).each if web.joining)


def stance(
    mushrooms: Mask, leaders: Mask, cuts: Mask, stuck: Mask, holes: Mask, nests: Mask
) -> Stance:
    found = formation_of(mushrooms, leaders, cuts, stuck, holes, nests)
    bites = tuple((it.strength, it.zone) for it in found.bites)
    strikes = tuple((it.strength, it.targets, it.zone) for it in found.strikes)
    return Stance(found.worth, found.weaker, bites, strikes)
