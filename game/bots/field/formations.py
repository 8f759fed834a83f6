"""Quick estimates of one gang's formation. They steer a search, and only the rules decide."""

from functools import lru_cache

import msgspec
import numpy as np

from components.field import LEADER, Home, Mushroom, Role
from components.tiles import COLUMNS, EVERYWHERE, STRIDE, Mask, column_row, tiles_of
from systems.engine.world import World
from systems.field.geometry import FAR, NEAR, around, groups
from systems.field.mechanics.teams import team_tiles

STRONGEST = 5  # no more than this many can all link to each other
_STRENGTHS = tuple(range(2, STRONGEST + 1))  # that a web can have
# For each tile, those that a mushroom there can link to.
LINKS = tuple(near | far for near, far in zip(NEAR, FAR, strict=True))
_UNLINKED = tuple(~(links | 1 << at) for at, links in enumerate(LINKS))
_SPOTS = np.array([column_row(at) for at in range(len(COLUMNS) * STRIDE)])
_APART = np.abs(_SPOTS[:, None] - _SPOTS)
# In steps, with a little extra for straight lines that wander off the diagonal.
DISTANCE: tuple[tuple[float, ...], ...] = tuple(
    map(tuple, (np.maximum(2, _APART.max(axis=2)) + 0.15 * _APART.min(axis=2)).tolist())
)

MEMBER = (0, 0, 9, 13, 15, 14)  # what each mushroom is worth in a web of this size
GUARDED = (-25, -25, 0, 14, 24, 28)  # and each leader, besides
POISED = (0, 0, 10, 18, 26, 30)  # for the biggest web that one move could make


# A search makes thousands of these records. Structs are quicker to make and to read than tuples,
# and with `gc=False` the garbage collector need not look through them afterwards.


class Web(msgspec.Struct, frozen=True, gc=False):
    """A web, or a lone mushroom, with the tiles on which one more would join it as a web."""

    members: Mask
    size: int
    joining: Mask


class Webs(msgspec.Struct, frozen=True, gc=False):
    """The webs and lone mushrooms of a gang whose links are all whole."""

    each: tuple[Web, ...]
    lonely: Mask  # the tiles on which one more would link to nobody


class Bite(msgspec.Struct, frozen=True, gc=False):
    """A web that stands now."""

    strength: int
    leaders: int  # how many it guards
    zone: Mask  # the tiles next to it


class Strike(msgspec.Struct, frozen=True, gc=False):
    """The webs of one strength that a single move could make."""

    strength: int
    targets: Mask  # of those moves
    zone: Mask  # the tiles next to the targets


class Formation(msgspec.Struct, frozen=True, gc=False):
    """What a gang's webs are worth, where they kill now, and where they could after one move."""

    worth: float
    weaker: tuple[Mask, ...]  # at each index, the mushrooms with less strength than that
    bites: tuple[Bite, ...]
    strikes: tuple[Strike, ...]
    reach: Mask  # the zones of all its strikes
    unguarded: int  # how many leaders are in no web
    poised: int  # the strength of the largest web that one move could make


@lru_cache(maxsize=1 << 16)
def webs_of(mushrooms: Mask) -> Webs:
    """Add the last mushroom to the webs of the others, which are nearly always in the cache."""
    if not mushrooms:
        return Webs((), EVERYWHERE)
    at = mushrooms.bit_length() - 1
    here, links, unlinked = 1 << at, LINKS[at], _UNLINKED[at]
    earlier, webs = webs_of(mushrooms ^ here), []
    for web in earlier.each:
        if web.joining & here:
            webs.append(Web(web.members | here, web.size + 1, web.joining & links))
        elif not web.members & links:  # any other link makes it a loose chain
            webs.append(Web(web.members, web.size, web.joining & unlinked))
    if earlier.lonely & here:
        webs.append(Web(here, 1, links & earlier.lonely))
    return Webs(tuple(webs), earlier.lonely & unlinked)


@lru_cache(maxsize=1 << 16)
def formation_of(
    mushrooms: Mask, leaders: Mask, cuts: Mask, frozen: Mask, holes: Mask, homes: Mask
) -> Formation:
    """Size up a gang's mushrooms. Enemies stand on `cuts`, and a reserve can deploy on `homes`."""
    webs = whole = webs_of(mushrooms).each
    if cuts:
        webs = tuple([Web(it.members, it.strength, 0) for it in groups(0, mushrooms, cuts)])
    worth, unguarded, bites = 0, leaders.bit_count(), []
    weaker = [0, *(mushrooms,) * STRONGEST]
    for web in webs:
        if (strength := web.size) > 1:
            guarded = (web.members & leaders).bit_count()
            worth += MEMBER[strength] * strength + GUARDED[strength] * guarded
            unguarded -= guarded
            bites.append(Bite(strength, guarded, around(web.members)))
            for level in range(1, strength + 1):
                weaker[level] ^= web.members
    made = _steps_into_webs(mushrooms, frozen, holes)
    for web in whole if homes else ():
        made[web.size + 1] |= web.joining & homes
    strikes, reach, poised = [], 0, 0
    for strength in _STRENGTHS:
        if tiles := made[strength] and made[strength] & ~mushrooms:
            strikes.append(Strike(strength, tiles, zone := around(tiles)))
            reach, poised = reach | zone, strength
    worth += GUARDED[0] * unguarded + POISED[poised]
    return Formation(worth, tuple(weaker), tuple(bites), tuple(strikes), reach, unguarded, poised)


def _steps_into_webs(mushrooms: Mask, frozen: Mask, holes: Mask) -> list[Mask]:
    """For each strength, the targets of the steps and tunnels that would end in such a web."""
    made = [0] * (STRONGEST + 2)
    able = mushrooms & ~frozen if frozen else mushrooms
    while able:  # `tiles_of(able)`, whose cache would seldom hold these tiles
        at = able.bit_length() - 1
        here = 1 << at
        able ^= here
        moves = NEAR[at] | holes if holes & here else NEAR[at]
        for web in webs_of(mushrooms ^ here).each:  # the others, once it has left
            if tiles := web.joining & moves:
                made[web.size + 1] |= tiles
    return made


@lru_cache(maxsize=1 << 10)
def distances(targets: Mask) -> tuple[float, ...]:
    """How far it is from every tile to the nearest target."""
    rows = [DISTANCE[at] for at in tiles_of(targets)] or [DISTANCE[0]]
    return rows[0] if len(rows) == 1 else tuple(map(min, *rows))


@lru_cache(maxsize=1 << 12)
def total_distance(mushrooms: Mask, targets: Mask) -> float:
    """Add up how far each mushroom is from the nearest target."""
    return sum(map(distances(targets).__getitem__, tiles_of(mushrooms)))


def targets_for(world: World, gang: int) -> Mask:
    """The tiles of the enemy leaders, or failing that of the enemies or their homes."""
    layers = world.layers
    enemies = layers[Mushroom].all ^ team_tiles(world, gang)
    targets = enemies & layers[Role].by[LEADER] or enemies
    return targets or layers[Home].all ^ team_tiles(world, gang, Home)


@lru_cache(maxsize=1 << 10)
def best_square(patches: Mask) -> int:
    """The most patches that lie in any one square of four."""
    square = 0b11 | 0b11 << STRIDE  # a1, a2, b1 and b2; `patches >> at` brings `at` onto a1
    corners = (at - step for at in tiles_of(patches) for step in (0, 1, STRIDE, STRIDE + 1))
    return max(((patches >> at & square).bit_count() for at in corners if at >= 0), default=0)
