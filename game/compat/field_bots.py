"""The field bots' numbers and tuples, from before their terms moved to `resources/bots`."""

from typing import NamedTuple

from components.tiles import Mask, tile_mask, tiles_of
from game.bots.field import formations
from game.bots.field.formations import LINKS, formation_of, webs_in
from game.bots.field.plans import Plan
from game.bots.field.stacks import STRONGEST, unstacked
from game.bots.field.terms import HAND_SET, Terms
from systems.field.geometry import around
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
    by_strength, found = unstacked(formations.openings(mushrooms)), []
    for at in tiles_of(mushrooms):
        members = LINKS[at] & mushrooms | tile_mask(at)
        if at == tiles_of(members)[0] and (strength := members.bit_count() + 1) <= STRONGEST:
            found.append((strength, by_strength[strength] & LINKS[at]))
    return tuple((strength, tiles) for strength, tiles in found if tiles)


def stance(
    mushrooms: Mask, leaders: Mask, cuts: Mask, stuck: Mask, holes: Mask, nests: Mask
) -> Stance:
    found = formation_of(mushrooms, leaders, cuts, stuck, holes, nests)
    bites = [(web.bit_count(), around(web)) for web in webs_in(found, mushrooms, cuts)]
    strikes = [
        (n, tiles, around(tiles)) for n, tiles in enumerate(unstacked(found.strikes)) if tiles
    ]
    return Stance(found.worth, unstacked(found.weaker), tuple(bites), tuple(strikes))
