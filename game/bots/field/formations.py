"""Quick estimates of one gang's formation. They steer a search, and only the rules decide."""

from functools import reduce
from operator import or_

import msgspec
import numpy as np

from components.field import LEADER, Home, Mushroom, Role
from components.tiles import COLUMNS, STRIDE, Mask, column_row, tiles_of
from game.bots.field.stacks import (
    EVERY_STRENGTH,
    STRONGEST,
    UP_TO,
    WEB_STRENGTHS,
    WIDTH,
    Stack,
    at_strength,
    flattened,
    highest,
)
from systems.engine.memo import quick_cache
from systems.engine.world import World
from systems.field.geometry import FAR, NEAR, around, groups
from systems.field.mechanics.teams import team_tiles

# For each tile, those that a mushroom there can link to.
LINKS = tuple(near | far for near, far in zip(NEAR, FAR, strict=True))
# For each tile, as stacks: itself and those that it links to; itself; and those next to it.
_CIRCLES = tuple((links | 1 << at) * EVERY_STRENGTH for at, links in enumerate(LINKS))
_ITSELF = tuple(WEB_STRENGTHS << at for at in range(len(NEAR)))
_STEPS = tuple(near * WEB_STRENGTHS for near in NEAR)
_ALL_TILES = (1 << len(NEAR)) - 1
_BELOW = (0, *(at_strength(1, strength) - 1 for strength in range(1, STRONGEST + 1)))
_SPOTS = np.array([column_row(at) for at in range(len(COLUMNS) * STRIDE)])
_APART = np.abs(_SPOTS[:, None] - _SPOTS)
# In steps, with a little extra for straight lines that wander off the diagonal.
DISTANCE: tuple[tuple[float, ...], ...] = tuple(
    map(tuple, (np.maximum(2, _APART.max(axis=2)) + 0.15 * _APART.min(axis=2)).tolist())
)

MEMBER = (0, 0, 9, 13, 15, 14)  # what each mushroom is worth in a web of this size
GUARDED = (-25, -25, 0, 14, 24, 28)  # and each leader, besides
POISED = (0, 0, 10, 18, 26, 30)  # for the biggest web that one move could make


class Formation(msgspec.Struct, frozen=True, gc=False):  # a search makes thousands of them
    """What a gang's webs are worth, where they kill now, and where they could after one move."""

    worth: float
    webs: Stack  # the members of its webs of each strength
    weaker: Stack  # the mushrooms with less strength than each
    weaker_leaders: Stack
    strikes: Stack  # the targets of the moves that would end in a web of each strength
    reach: Stack  # the tiles next to those


@quick_cache(1 << 16)
def openings(mushrooms: Mask) -> Stack:
    """The tiles on which one more mushroom would be in a web of each strength, or alone at 1.

    It adds the last mushroom to the answer for the others, which is nearly always in the cache.
    """
    if not mushrooms:
        return _ALL_TILES
    last = mushrooms.bit_length() - 1
    before = openings(mushrooms ^ 1 << last)
    if not (linked := LINKS[last] & mushrooms):
        return before & ~_CIRCLES[last] | at_strength(before & LINKS[last], 2)
    # The webs that it links to are no longer what they were, so their openings close.
    closing = _circles(linked)
    after = before & ~(closing | _CIRCLES[last])
    if before & _ITSELF[last]:  # it has joined a web, and whoever links to them all still can
        after |= (before & closing & _CIRCLES[last] & ~_ITSELF[last]) << WIDTH
    return after


@quick_cache(1 << 12)
def _circles(mushrooms: Mask) -> Stack:
    return reduce(or_, [_CIRCLES[at] for at in tiles_of(mushrooms)])


@quick_cache(1 << 16)
def formation_of(
    mushrooms: Mask, leaders: Mask, cuts: Mask, frozen: Mask, holes: Mask, homes: Mask
) -> Formation:
    """Size up a gang's mushrooms. Enemies stand on `cuts`, and a reserve can deploy on `homes`."""
    webs, strikes, left = 0, openings(mushrooms) & homes * WEB_STRENGTHS if homes else 0, mushrooms
    while left:  # `tiles_of(mushrooms)`, whose cache would seldom hold these tiles
        at = left.bit_length() - 1
        here = 1 << at
        left ^= here
        beside_the_others = openings(mushrooms ^ here)
        webs |= beside_the_others & _ITSELF[at]
        if not frozen & here:
            strikes |= beside_the_others & _STEPS[at]
            if holes & here:
                strikes |= beside_the_others & (holes ^ here) * WEB_STRENGTHS
    if cuts:
        found = groups(0, mushrooms, cuts)
        webs = sum(at_strength(web.members, web.strength) for web in found if web.strength)
    worth = GUARDED[0] * leaders.bit_count() + POISED[strikes.bit_length() // WIDTH + 1]
    weaker, uncounted = mushrooms * EVERY_STRENGTH, webs
    while uncounted:
        strength, members = highest(uncounted)
        uncounted &= _BELOW[strength]
        worth += MEMBER[strength] * members.bit_count()
        worth += (GUARDED[strength] - GUARDED[0]) * (members & leaders).bit_count()
        weaker ^= members * UP_TO[strength]
    weaker_leaders = weaker & leaders * EVERY_STRENGTH
    return Formation(worth, webs, weaker, weaker_leaders, strikes, around(strikes))


def webs_in(formation: Formation, mushrooms: Mask, cuts: Mask) -> list[Mask]:
    """The members of each of a formation's webs, one web at a time."""
    if cuts:
        return [web.members for web in groups(0, mushrooms, cuts) if web.strength]
    found, members = [], flattened(formation.webs)
    while members:
        first = (members & -members).bit_length() - 1
        found.append(_CIRCLES[first] & members)
        members ^= found[-1]
    return found


@quick_cache(1 << 10)
def distances(targets: Mask) -> tuple[float, ...]:
    """How far it is from every tile to the nearest target."""
    rows = [DISTANCE[at] for at in tiles_of(targets)] or [DISTANCE[0]]
    return rows[0] if len(rows) == 1 else tuple(map(min, *rows))


@quick_cache(1 << 12)
def total_distance(mushrooms: Mask, targets: Mask) -> float:
    """Add up how far each mushroom is from the nearest target."""
    return sum(map(distances(targets).__getitem__, tiles_of(mushrooms)))


def targets_for(world: World, gang: int) -> Mask:
    """The tiles of the enemy leaders, or failing that of the enemies or their homes."""
    layers = world.layers
    enemies = layers[Mushroom].all ^ team_tiles(world, gang)
    targets = enemies & layers[Role].by[LEADER] or enemies
    return targets or layers[Home].all ^ team_tiles(world, gang, Home)


@quick_cache(1 << 10)
def best_square(patches: Mask) -> int:
    """The most patches that lie in any one square of four."""
    square = 0b11 | 0b11 << STRIDE  # a1, a2, b1 and b2; `patches >> at` brings `at` onto a1
    corners = (at - step for at in tiles_of(patches) for step in (0, 1, STRIDE, STRIDE + 1))
    return max(((patches >> at & square).bit_count() for at in corners if at >= 0), default=0)
