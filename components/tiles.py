"""Tiles and masks. A tile is the number `column * 16 + row`, so tiles sort by column, then row.

A mask is a set of tiles, held as a number in which bit `n` is set if tile `n` is in the set.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

Tile = int
Mask = int

STRIDE = 16  # more than a field's height, so that a mask has spare bits between its columns
EVERYWHERE: Mask = -1  # every bit of -1 is set
COLUMNS = "abcdefghijklm"
_NAME = re.compile(r"([a-m])(1[0-3]|[1-9])")


def tile(column: int, row: int) -> Tile:
    return column * STRIDE + row


def column_row(at: Tile) -> tuple[int, int]:
    return divmod(at, STRIDE)


def steps_between(one: Tile, other: Tile) -> int:
    """Count the steps from one tile to another, as if nothing were in the way."""
    (x, y), (other_x, other_y) = column_row(one), column_row(other)
    return max(abs(x - other_x), abs(y - other_y))


def tile_name(at: Tile) -> str:
    return f"{COLUMNS[at // STRIDE]}{at % STRIDE + 1}"


def column_label(column: int) -> str:
    """A column's letter on screen. A small l would be read as the digit 1, so it is a capital."""
    return COLUMNS[column].replace("l", "L")


def tile_label(at: Tile) -> str:
    """A tile's name on screen. Files and the referee use `tile_name`."""
    return f"{column_label(at // STRIDE)}{at % STRIDE + 1}"


def parse_tile(name: str, size: int = len(COLUMNS)) -> Tile:
    match = _NAME.fullmatch(name.strip().lower())
    if match is None or COLUMNS.index(match[1]) >= size or int(match[2]) > size:
        last = tile_name(tile(size - 1, size - 1))
        raise ValueError(f"{name[:20]!r} is not a tile on this field (a1 to {last})")
    return tile(COLUMNS.index(match[1]), int(match[2]) - 1)


def holds(mask: Mask, tile: Tile) -> bool:
    """Whether a tile is in a mask."""
    return mask >> tile & 1 == 1


def tile_mask(tile: Tile) -> Mask:
    """The mask that holds one tile alone."""
    return 1 << tile


def without(mask: Mask, *others: Mask) -> Mask:
    """The tiles of a mask that are in none of the others."""
    for other in others:
        mask &= ~other
    return mask


def mask_of(tiles: Iterable[Tile]) -> Mask:
    mask = 0
    for at in tiles:
        mask |= 1 << at
    return mask


@lru_cache(maxsize=1 << 14)
def tiles_of(mask: Mask) -> tuple[Tile, ...]:
    """The tiles of a mask, in order."""
    found = []
    while mask:
        low = mask & -mask  # a number and its negative share only their lowest set bit
        found.append(low.bit_length() - 1)
        mask ^= low
    return tuple(found)


@lru_cache(maxsize=16)
def tiles_with(terrain: tuple[str, ...], letter: str) -> tuple[Tile, ...]:
    """The tiles that have a letter, from the top row down, which is the order to draw them in."""
    rows = zip(reversed(range(len(terrain))), terrain, strict=True)
    return tuple(tile(x, y) for y, row in rows for x, found in enumerate(row) if found == letter)


def middle_of(size: int) -> Tile:
    """The tile in the middle of a field."""
    return tile(size // 2, size // 2)


@lru_cache(maxsize=64)
def inside(size: int, rings: int) -> Mask:
    """The tiles of a field that are left when some rings are taken from its edge."""
    lines = range(rings, size - rings)
    return mask_of(tile(column, row) for column in lines for row in lines)


def ring(size: int, number: int) -> Mask:
    """One ring of a field's tiles. Ring 0 is its edge."""
    return without(inside(size, number), inside(size, number + 1))
