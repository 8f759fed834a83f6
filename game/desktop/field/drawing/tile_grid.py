"""Where each tile of a field lies on the page."""

from typing import NamedTuple

from components.tiles import Tile, column_row, tile
from game.desktop.render.boxes import Box


class TileGrid(NamedTuple):
    box: Box
    size: int

    @property
    def tile(self) -> float:
        return self.box.w / self.size

    def centre(self, at: Tile) -> tuple[float, float]:
        column, row = column_row(at)
        return self.box.x + (column + 0.5) * self.tile, self.box.bottom - (row + 0.5) * self.tile

    def square(self, at: Tile) -> Box:
        side = round(self.tile)
        return Box.around(*self.centre(at), side, side)

    def tile_at(self, x: float, y: float) -> Tile:
        column, row = (x - self.box.x) // self.tile, (self.box.bottom - y) // self.tile
        return tile(*(min(self.size - 1, max(0, int(number))) for number in (column, row)))

    def beside(self, at: Tile, across: int, down: int) -> Tile | None:
        column, row = column_row(at)
        column, row = column + across, row - down
        return tile(column, row) if 0 <= column < self.size and 0 <= row < self.size else None
