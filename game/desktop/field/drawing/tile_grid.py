"""Where each tile of a field lies on the page."""

from typing import NamedTuple

from components.tiles import Tile, column_row, tile
from game.desktop.render.boxes import Box


class TileGrid(NamedTuple):
    """Converts between tiles and points, for a field of `size` tiles a side that fills `box`."""

    box: Box
    size: int

    @property
    def tile(self) -> float:
        """This is the side of one tile."""
        return self.box.w / self.size

    def centre(self, at: Tile) -> tuple[float, float]:
        column, row = column_row(at)
        return self.box.x + (column + 0.5) * self.tile, self.box.bottom - (row + 0.5) * self.tile

    def square(self, at: Tile) -> Box:
        side = round(self.tile)
        return Box.around(*self.centre(at), side, side)

    def tile_at(self, x: float, y: float) -> Tile:
        """Find the tile under a point, or the nearest if the point is off the field."""
        column, row = int((x - self.box.x) // self.tile), int((self.box.bottom - y) // self.tile)
        last = self.size - 1
        return tile(min(last, max(0, column)), min(last, max(0, row)))

    def beside(self, at: Tile, across: int, down: int) -> Tile | None:
        column, row = column_row(at)
        column, row = column + across, row - down
        return tile(column, row) if 0 <= column < self.size and 0 <= row < self.size else None
