"""Neighbours, links and groups, as pure functions of masks. Search leans on their caches.

Shifting a mask moves all of its tiles at once: `<< 1` moves them up a row, `<< STRIDE` a column to
the right, and `>>` the other way. A tile that leaves the top or the bottom lands in the spare bits
between two columns, which no field uses.
"""

from collections.abc import Iterable

from components.field import NO_TEAMS, Teams
from components.tiles import COLUMNS, STRIDE, Mask, Tile, column_row, holds, mask_of, tile, tiles_of
from components.views import Group
from systems.engine.memo import quick_cache

_SIZE = len(COLUMNS)
_WAYS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_LINES = (1, STRIDE - 1, STRIDE, STRIDE + 1)  # a shift along a column, a row and each diagonal


def _ring(at: Tile, reach: int) -> Mask:
    column, row = column_row(at)
    spots = ((column + x * reach, row + y * reach) for x, y in _WAYS)
    return mask_of(tile(x, y) for x, y in spots if 0 <= x < _SIZE and 0 <= y < _SIZE)


# For each tile, those one step away, and those two away in a straight or diagonal line.
NEAR = tuple(_ring(at, 1) for at in range(_SIZE * STRIDE))
FAR = tuple(_ring(at, 2) for at in range(_SIZE * STRIDE))


def next_to(one: Tile, other: Tile) -> bool:
    """Whether two tiles touch, at a side or at a corner."""
    return holds(NEAR[one], other)


def around(mask: Mask) -> Mask:
    """The tiles of `mask` and all next to them, which may include some that are off the field."""
    mask |= mask << 1 | mask >> 1  # grow up and down
    return mask | mask << STRIDE | mask >> STRIDE  # and then sideways, which fills the corners


def any_touch(gangs: Iterable[Mask]) -> bool:
    """Whether two gangs are next to each other, given each gang's mushrooms."""
    earlier = 0
    for mushrooms in gangs:
        if earlier and around(mushrooms) & earlier:
            return True
        earlier |= mushrooms
    return False


@quick_cache(1 << 14)
def gaps(mushrooms: Mask) -> Mask:
    """The middle tile of every pair that stands two apart in a line."""
    found = 0
    for step in _LINES:
        found |= (mushrooms << step) & (mushrooms >> step)  # a mushroom is on either side
    return found


@quick_cache(1 << 14)
def reach(mushrooms: Mask) -> tuple[Mask, Mask]:
    """The mushrooms that are near enough to another to link, and their `gaps`.

    With the lone ones left out, many more positions share an entry in the cache of `groups`.
    """
    linked = between = 0
    for step in _LINES:
        up, down = mushrooms << step, mushrooms >> step
        linked |= up | down  # next to a mushroom
        if middles := up & down:  # between two
            between |= middles
            linked |= middles << step | middles >> step  # the two themselves
    return linked & mushrooms, between


@quick_cache(1 << 14)
def groups(gang: int, mushrooms: Mask, cuts: Mask) -> tuple[Group, ...]:
    """The webs and loose chains of one gang, with enemies standing on `cuts`."""
    found: list[tuple[Mask, tuple[tuple[Tile, Tile], ...]]] = []
    later = mushrooms
    for start in tiles_of(mushrooms):
        members = 1 << start
        later ^= members  # take it out, so that each pair is tried once
        ends = NEAR[start] & later
        if far := FAR[start] & later:
            for end in tiles_of(far):
                gap = (start + end) // 2
                if not cuts >> gap & 1:  # `holds(cuts, gap)`, without the cost of a call
                    ends |= 1 << end
        if ends:
            members |= ends
            links = tuple([(start, end) for end in tiles_of(ends)])
            # Merge with every earlier group that shares a mushroom with these.
            for group in [group for group in found if group[0] & members]:
                found.remove(group)
                members |= group[0]
                links = group[1] + links
            found.append((members, links))
    return tuple([_with_strength(gang, members, links) for members, links in found])


def all_groups(
    gangs: tuple[int, ...], tiles: dict[int, Mask], everyone: Mask, teams: Teams = NO_TEAMS
) -> tuple[Group, ...]:
    """The webs and loose chains of some gangs, given where each gang stands and everyone does."""
    found: tuple[Group, ...] = ()
    for gang in gangs:
        mine = tiles.get(gang, 0)
        linked, between = reach(mine)
        if linked:
            # `everyone ^ mine` is everyone else. An enemy that stands in a gap cuts its link.
            if cuts := between & (everyone ^ mine):
                for member in teams.of(gang):
                    cuts &= ~tiles.get(member, 0)
            found += groups(gang, linked, cuts)
    return found


def _with_strength(gang: int, members: Mask, links: tuple[tuple[Tile, Tile], ...]) -> Group:
    size = members.bit_count()
    all_linked = len(links) == size * (size - 1) // 2
    return Group(gang, members, links, size if all_linked else 0)


def strands(gangs: list[Mask]) -> Mask:
    """The gap tile of every whole link, given each gang's mushrooms."""
    everyone = sum(gangs)  # no two share a tile, so their sum is their union
    found = 0
    for mushrooms in gangs:
        enemies = everyone ^ mushrooms
        found |= gaps(mushrooms) & ~enemies
    return found


def squares(patches: Mask, through: Tile) -> Mask:
    """Every tile of the 2x2 squares of `patches` that include `through`."""
    # A square's bottom-left corner is a patch with one above it, one to its right and one beyond.
    corners = patches & patches >> 1 & patches >> STRIDE & patches >> (STRIDE + 1)
    bit = 1 << through
    # Keep those that `through` is one of the four tiles of, and grow each back into its square.
    corners &= bit | bit >> 1 | bit >> STRIDE | bit >> (STRIDE + 1)
    corners |= corners << 1
    return corners | corners << STRIDE
