"""Neighbours, links and groups, as pure functions of bit masks. Search leans on their caches."""

from functools import lru_cache

from components.tiles import COLUMNS, STRIDE, Mask, Tile, column_row, mask_of, tile, tiles_of
from components.views import Group

_SIZE = len(COLUMNS)
_WAYS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def _ring(at: Tile, reach: int) -> Mask:
    column, row = column_row(at)
    spots = ((column + x * reach, row + y * reach) for x, y in _WAYS)
    return mask_of(tile(x, y) for x, y in spots if 0 <= x < _SIZE and 0 <= y < _SIZE)


NEAR = tuple(_ring(at, 1) for at in range(_SIZE * STRIDE))
FAR = tuple(_ring(at, 2) for at in range(_SIZE * STRIDE))


def around(mask: Mask) -> Mask:
    """The tiles of `mask` and all next to them. Spill falls in the spare rows, off any field."""
    mask |= mask << 1 | mask >> 1
    return mask | mask << STRIDE | mask >> STRIDE


@lru_cache(maxsize=1 << 14)
def gaps(mushrooms: Mask) -> Mask:
    """The middle tile of every pair that stands two apart in a line."""
    found = 0
    for step in (1, STRIDE - 1, STRIDE, STRIDE + 1):
        found |= mushrooms << step & mushrooms >> step
    return found


@lru_cache(maxsize=1 << 14)
def reach(mushrooms: Mask) -> tuple[Mask, Mask]:
    """Those near enough to another to link, and their `gaps`. Most loners then share one weave."""
    linked = between = 0
    for step in (1, STRIDE - 1, STRIDE, STRIDE + 1):
        up, down = mushrooms << step, mushrooms >> step
        linked |= up | down
        if middles := up & down:
            between |= middles
            linked |= middles << step | middles >> step
    return linked & mushrooms, between


@lru_cache(maxsize=1 << 14)
def groups(gang: int, mushrooms: Mask, cuts: Mask) -> tuple[Group, ...]:
    """The webs and loose chains of one gang, with enemies standing on `cuts`."""
    found: list[tuple[Mask, tuple[tuple[Tile, Tile], ...]]] = []
    later = mushrooms
    for start in tiles_of(mushrooms):
        members = 1 << start
        later ^= members
        ends = NEAR[start] & later
        if far := FAR[start] & later:
            for end in tiles_of(far):
                if not cuts >> (start + end) // 2 & 1:
                    ends |= 1 << end
        if ends:
            members |= ends
            links = tuple([(start, end) for end in tiles_of(ends)])
            for group in [group for group in found if group[0] & members]:
                found.remove(group)
                members |= group[0]
                links = group[1] + links
            found.append((members, links))
    return tuple([_graded(gang, members, links) for members, links in found])


def _graded(gang: int, members: Mask, links: tuple[tuple[Tile, Tile], ...]) -> Group:
    size = members.bit_count()
    return Group(gang, members, links, size if len(links) == size * (size - 1) // 2 else 0)


def strands(gangs: list[Mask]) -> Mask:
    """The gap tile of every whole link, given each gang's mushrooms."""
    everyone = sum(gangs)
    found = 0
    for mushrooms in gangs:
        found |= gaps(mushrooms) & ~(everyone ^ mushrooms)
    return found


def squares(patches: Mask, through: Tile) -> Mask:
    """Every tile of the 2x2 squares of `patches` that include `through`."""
    corners = patches & patches >> 1 & patches >> STRIDE & patches >> STRIDE + 1
    bit = 1 << through
    corners &= bit | bit >> 1 | bit >> STRIDE | bit >> STRIDE + 1
    corners |= corners << 1
    return corners | corners << STRIDE
