"""What columns and tiles are called on screen. Files and the referee use `tile_name` instead."""

from components.tiles import COLUMNS, Tile, column_row


def column_label(column: int) -> str:
    """A small l would be read as the digit 1, so that column alone is a capital."""
    return COLUMNS[column].replace("l", "L")


def tile_label(at: Tile) -> str:
    column, row = column_row(at)
    return f"{column_label(column)}{row + 1}"
