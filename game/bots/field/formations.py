"""Quick estimates of one gang's formation. They steer a search, and only the rules decide."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.tiles import COLUMNS, STRIDE, Mask, column_row, tiles_of
from systems.field.geometry import FAR, NEAR, around, groups

STRONGEST = 5
# For each tile, those that a mushroom there can link to.
LINKS = tuple(near | far for near, far in zip(NEAR, FAR, strict=True))
_SPOTS = np.array([column_row(at) for at in range(len(COLUMNS) * STRIDE)])
_APART = np.abs(_SPOTS[:, None] - _SPOTS)
# In steps, with a little extra for straight lines that wander off the diagonal.
DISTANCE: tuple[tuple[float, ...], ...] = tuple(
    map(tuple, (np.maximum(2, _APART.max(axis=2)) + 0.15 * _APART.min(axis=2)).tolist())
)

MEMBER = (0, 0, 9, 13, 15, 14)  # what each mushroom is worth in a web of this size
GUARDED = (-25, -25, 0, 14, 24, 28)  # and each leader, besides
POISED = (0, 0, 10, 18, 26, 30)  # for the biggest web that one move could make


class Formation(NamedTuple):
    """What a gang's webs are worth, where they kill now, and where they could after one move."""

    worth: float
    weaker: tuple[Mask, ...]  # at each index, the mushrooms with less strength than that
    bites: tuple[tuple[int, Mask], ...]  # each web's strength, and the tiles next to it
    strikes: tuple[tuple[int, Mask, Mask], ...]  # a strength, moves that end in it, tiles by those


@lru_cache(maxsize=1 << 15)
def openings(mushrooms: Mask) -> tuple[tuple[int, Mask], ...]:
    """Each web that one more mushroom could make: its strength, and the tiles that make it."""
    found, alone = [], mushrooms
    for group in groups(0, mushrooms, 0):
        alone ^= group.members
        if group.strength:
            found.append(group.members)
    joinable = []
    for members in (*found, *(1 << at for at in tiles_of(alone))):
        tiles = ~mushrooms  # narrowed to those that link to every member, and to nobody else
        for at in tiles_of(mushrooms):
            tiles &= LINKS[at] if members >> at & 1 else ~LINKS[at]
        if tiles:
            joinable.append((min(STRONGEST, members.bit_count() + 1), tiles))
    return tuple(joinable)


@lru_cache(maxsize=1 << 16)
def formation_of(
    mushrooms: Mask, leaders: Mask, cuts: Mask, frozen: Mask, holes: Mask, homes: Mask
) -> Formation:
    """Size up a gang's mushrooms. Enemies stand on `cuts`, and a reserve can deploy on `homes`."""
    worth, bites = GUARDED[0] * leaders.bit_count(), []
    weaker = [0, *[mushrooms] * STRONGEST]
    for group in groups(0, mushrooms, cuts):
        if strength := min(STRONGEST, group.strength):
            guarded = (group.members & leaders).bit_count()
            worth += MEMBER[strength] * strength + (GUARDED[strength] - GUARDED[0]) * guarded
            bites.append((strength, around(group.members)))
            for level in range(strength + 1):
                weaker[level] &= ~group.members
    reach = [0] * (STRONGEST + 1)
    for at in tiles_of(mushrooms & ~frozen):
        here = 1 << at
        moves = NEAR[at] | holes if holes & here else NEAR[at]
        for strength, tiles in openings(mushrooms ^ here):  # the others, once it has left
            reach[strength] |= tiles & moves & ~mushrooms
    for strength, tiles in openings(mushrooms) if homes else ():
        reach[strength] |= tiles & homes
    strikes = tuple([(k, tiles, around(tiles)) for k, tiles in enumerate(reach) if tiles])
    worth += POISED[strikes[-1][0]] if strikes else 0
    return Formation(worth, tuple(weaker), tuple(bites), strikes)


@lru_cache(maxsize=1 << 10)
def distances(targets: Mask) -> tuple[float, ...]:
    """How far it is from every tile to the nearest target."""
    rows = [DISTANCE[at] for at in tiles_of(targets)] or [DISTANCE[0]]
    return rows[0] if len(rows) == 1 else tuple(map(min, *rows))


@lru_cache(maxsize=1 << 10)
def best_square(patches: Mask) -> int:
    """The most patches that lie in any one square of four."""
    square = 0b11 | 0b11 << STRIDE  # a1, a2, b1 and b2; `patches >> at` brings `at` onto a1
    corners = (at - step for at in tiles_of(patches) for step in (0, 1, STRIDE, STRIDE + 1))
    return max(((patches >> at & square).bit_count() for at in corners if at >= 0), default=0)
