"""Draws the fog and the numbers that mods put on the field."""

import math
from collections.abc import Mapping

from components.tiles import Tile
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, NIGHT


def draw_fog(canvas: Canvas, grid: TileGrid, fog: Mapping[Tile, str], time: float) -> None:
    for at, art in fog.items():
        x, y = grid.centre(at)
        drift = 0.04 * grid.tile * math.sin(time * 0.5 + at * 1.3)
        canvas.art(art, x + drift, y + drift / 2, grid.tile)


def draw_numbers(canvas: Canvas, grid: TileGrid, numbers: Mapping[Tile, str]) -> None:
    """A number is on a pale tag at a mushroom's feet, so it is not taken for a web's strength."""
    size = max(canvas.smallest, round(grid.tile * 0.28))
    for at, number in numbers.items():
        x, y = grid.centre(at)
        height = size + 6
        width = max(height, math.ceil(canvas.width(number, size)) + 10)
        tag = Box(x - width / 2, y + grid.tile * 0.56 - height, width, height).rounded()
        canvas.panel(tag, CREAM, NIGHT, radius=7)
        canvas.text(number, tag.cx, tag.cy + 1, size, tag.w, NIGHT, align=0.5)
