"""Writes and reads a tile in a position, even one that a mod has taken from off the field."""

import re

from components.tiles import COLUMNS, Tile, column_row, parse_tile, tile_name
from game.base.errors import impossible

_NUMBERED = re.compile(r"#[0-9]{1,3}")


def tile_json(at: Tile) -> str:
    """A tile beyond even the largest field has no name, so it goes by its number."""
    return tile_name(at) if max(column_row(at)) < len(COLUMNS) else f"#{at}"


def read_tile(name: str, size: int | None, where: str) -> Tile:
    """With no `size`, the tile may lie off the field."""
    if size is None and _NUMBERED.fullmatch(name):
        return int(name[1:])
    try:
        return parse_tile(name, size or len(COLUMNS))
    except ValueError as error:
        raise impossible(where, f"in {where}, {error}") from None
