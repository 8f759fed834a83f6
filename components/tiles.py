"""A tile is `column * 16 + row`: tiles sort by column, then row. Sets of tiles are bit masks."""

import re
from collections.abc import Iterable
from functools import lru_cache

Tile = int
Mask = int

STRIDE = 16
EVERYWHERE: Mask = -1
COLUMNS = "abcdefghijklm"
_NAME = re.compile(r"([a-m])(1[0-3]|[1-9])")


def tile(column: int, row: int) -> Tile:
    return column * STRIDE + row


def column_row(at: Tile) -> tuple[int, int]:
    return divmod(at, STRIDE)


def tile_name(at: Tile) -> str:
    return f"{COLUMNS[at // STRIDE]}{at % STRIDE + 1}"


def parse_tile(name: str, size: int = len(COLUMNS)) -> Tile:
    match = _NAME.fullmatch(name.strip().lower())
    if match is None or COLUMNS.index(match[1]) >= size or int(match[2]) > size:
        last = tile_name(tile(size - 1, size - 1))
        raise ValueError(f"{name[:20]!r} is not a tile on this field (a1 to {last})")
    return tile(COLUMNS.index(match[1]), int(match[2]) - 1)


def mask_of(tiles: Iterable[Tile]) -> Mask:
    mask = 0
    for at in tiles:
        mask |= 1 << at
    return mask


@lru_cache(maxsize=1 << 14)
def tiles_of(mask: Mask) -> tuple[Tile, ...]:
    found = []
    while mask:
        low = mask & -mask
        found.append(low.bit_length() - 1)
        mask ^= low
    return tuple(found)


@lru_cache(maxsize=16)
def tiles_with(terrain: tuple[str, ...], letter: str) -> tuple[Tile, ...]:
    """From the top row down, which is the order to draw them in."""
    rows = zip(reversed(range(len(terrain))), terrain, strict=True)
    return tuple(tile(x, y) for y, row in rows for x, found in enumerate(row) if found == letter)
