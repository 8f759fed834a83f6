"""Quick estimates of one gang's formation. They steer a search, and only the rules decide."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.field import LEADER, Home, Mushroom, Role
from components.tiles import COLUMNS, EVERYWHERE, STRIDE, Mask, column_row, tiles_of
from systems.engine.world import World
from systems.field.geometry import FAR, NEAR, around, groups
from systems.field.mechanics.teams import team_tiles

STRONGEST = 5
# For each tile, those that a mushroom there can link to.
LINKS = tuple(near | far for near, far in zip(NEAR, FAR, strict=True))
_CIRCLES = tuple(links | 1 << at for at, links in enumerate(LINKS))
_SPOTS = np.array([column_row(at) for at in range(len(COLUMNS) * STRIDE)])
_APART = np.abs(_SPOTS[:, None] - _SPOTS)
# In steps, with a little extra for straight lines that wander off the diagonal.
DISTANCE: tuple[tuple[float, ...], ...] = tuple(
    map(tuple, (np.maximum(2, _APART.max(axis=2)) + 0.15 * _APART.min(axis=2)).tolist())
)

MEMBER = (0, 0, 9, 13, 15, 14)  # what each mushroom is worth in a web of this size
GUARDED = (-25, -25, 0, 14, 24, 28)  # and each leader, besides
POISED = (0, 0, 10, 18, 26, 30)  # for the biggest web that one move could make


# The leaders in no web; each web's strength and leaders; and the largest web one move could make.
FormationKind = tuple[int, tuple[tuple[int, int], ...], int]


class Formation(NamedTuple):
    """What a gang's webs are worth, where they kill now, and where they could after one move."""

    worth: float
    weaker: tuple[Mask, ...]  # at each index, the mushrooms with less strength than that
    bites: tuple[tuple[int, Mask], ...]  # each web's strength, and the tiles next to it
    strikes: tuple[tuple[int, Mask, Mask], ...]  # a strength, moves that end in it, tiles by those
    reach: Mask = 0  # every tile that is by one of those moves
    kind: FormationKind = (0, (), 0)
    by_leaders: tuple[Mask, Mask] = (0, 0)  # the tiles within two steps of a leader, and three


def _webs_and_loners(mushrooms: Mask) -> list[Mask]:
    """The members of each web, and each lone mushroom, if no link is cut.

    In a web, all have the same circle: themselves and those that they link to.
    """
    circles = [_CIRCLES[at] & mushrooms for at in tiles_of(mushrooms)]
    return [it for it in dict.fromkeys(circles) if circles.count(it) == it.bit_count()]


@lru_cache(maxsize=1 << 15)
def openings(mushrooms: Mask) -> tuple[tuple[int, Mask], ...]:
    """Each web that one more mushroom could make: its strength, and the tiles that make it."""
    joinable, everyone = [], tiles_of(mushrooms)
    for members in _webs_and_loners(mushrooms):
        tiles, barred = EVERYWHERE, mushrooms  # they must link to every member, and to nobody else
        for at in everyone:
            if members >> at & 1:
                tiles &= LINKS[at]
            else:
                barred |= LINKS[at]
        if tiles := tiles & ~barred:
            joinable.append((min(STRONGEST, members.bit_count() + 1), tiles))
    return tuple(joinable)


@lru_cache(maxsize=1 << 16)
def formation_of(
    mushrooms: Mask, leaders: Mask, cuts: Mask, frozen: Mask, holes: Mask, homes: Mask
) -> Formation:
    """Size up a gang's mushrooms. Enemies stand on `cuts`, and a reserve can deploy on `homes`."""
    if cuts:
        found = [group.members for group in groups(0, mushrooms, cuts) if group.strength]
    else:
        found = _webs_and_loners(mushrooms)
    worth, bites = GUARDED[0] * leaders.bit_count(), []
    weaker, webs = [0, *[mushrooms] * STRONGEST], []
    for members in found:
        if (strength := min(STRONGEST, members.bit_count())) > 1:
            guarded = (members & leaders).bit_count()
            worth += MEMBER[strength] * strength + (GUARDED[strength] - GUARDED[0]) * guarded
            webs.append((strength, guarded))
            bites.append((strength, around(members)))
            for level in range(1, strength + 1):
                weaker[level] ^= members
    made = [0] * (STRONGEST + 1)  # for each strength, the moves that would end in such a web
    for at in tiles_of(mushrooms & ~frozen if frozen else mushrooms):
        here = 1 << at
        moves = NEAR[at] | holes if holes & here else NEAR[at]
        for strength, tiles in openings(mushrooms ^ here):  # the others, once it has left
            made[strength] |= tiles & moves
    for strength, tiles in openings(mushrooms) if homes else ():
        made[strength] |= tiles & homes
    strikes, reach, poised, empty = [], 0, 0, ~mushrooms
    for strength in range(2, STRONGEST + 1):
        if tiles := made[strength] and made[strength] & empty:
            strikes.append((strength, tiles, zone := around(tiles)))
            reach, poised = reach | zone, strength
    kind = ((leaders & weaker[1]).bit_count(), tuple(webs), poised)
    worth += POISED[poised]
    return Formation(
        worth, tuple(weaker), tuple(bites), tuple(strikes), reach, kind, _nearby(leaders)
    )


@lru_cache(maxsize=1 << 10)
def _nearby(leaders: Mask) -> tuple[Mask, Mask]:
    close = around(around(leaders))
    return close, around(close)


@lru_cache(maxsize=1 << 10)
def distances(targets: Mask) -> tuple[float, ...]:
    """How far it is from every tile to the nearest target."""
    rows = [DISTANCE[at] for at in tiles_of(targets)] or [DISTANCE[0]]
    return rows[0] if len(rows) == 1 else tuple(map(min, *rows))


def distances_for(world: World, gang: int) -> tuple[float, ...]:
    """How far every tile is from an enemy leader, or failing that from an enemy or their home."""
    layers = world.layers
    enemies = layers[Mushroom].all ^ team_tiles(world, gang)
    targets = enemies & layers[Role].by[LEADER] or enemies
    return distances(targets or layers[Home].all ^ team_tiles(world, gang, Home))


@lru_cache(maxsize=1 << 10)
def best_square(patches: Mask) -> int:
    """The most patches that lie in any one square of four."""
    square = 0b11 | 0b11 << STRIDE  # a1, a2, b1 and b2; `patches >> at` brings `at` onto a1
    corners = (at - step for at in tiles_of(patches) for step in (0, 1, STRIDE, STRIDE + 1))
    return max(((patches >> at & square).bit_count() for at in corners if at >= 0), default=0)
