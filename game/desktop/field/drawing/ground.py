"""The forest floor. What lies still is painted once, as one picture; grass and water move."""

import math

from PIL import Image

from components.field import WATER
from components.tiles import Tile, column_label, column_row, tile, tiles_with
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, NIGHT, WHITE
from game.rounds.field_art import OPENING, ground_drawings
from resources import art
from resources.art import Cutout


def floor(zoom: float, terrain: tuple[str, ...], span: float) -> Cutout:
    """Paint the ground and its frame as one picture, for a field that is `span` wide."""
    side = span * zoom / len(terrain)
    frame = art.layer("ui/frame", span * zoom / OPENING)
    image = Image.new("RGBA", frame.image.size)
    for name, at, shift in ground_drawings(terrain):
        layer = art.layer(name, side / 100)
        x, y = (number + 0.5 + shift - len(terrain) / 2 for number in column_row(at))
        corner = (
            round(x * side) + layer.left - frame.left,
            round(-y * side) + layer.top - frame.top,
        )
        image.alpha_composite(layer.image, corner)
    image.alpha_composite(frame.image)
    return Cutout(image, frame.left, frame.top)


def draw_floor(canvas: Canvas, grid: TileGrid, terrain: tuple[str, ...], time: float) -> None:
    tint = (130, 130, 130) if canvas.high_contrast else WHITE
    canvas.put((floor, (terrain, grid.box.w)), grid.box.cx, grid.box.cy, tint=tint)
    for at in tiles_with(terrain, WATER):
        x, y = grid.centre(at)
        beat = time * 0.6 + at * 0.37
        # With each whole beat, the glint jumps to another spot on the water.
        x += grid.tile * 0.25 * math.sin(int(beat) * 5 + at)
        y += grid.tile * 0.25 * math.sin(int(beat) * 9 + at)
        canvas.art("fx/glint", x, y, grid.tile * 0.45, sx=math.sin(beat % 1 * math.pi), glow=True)


def draw_coordinates(canvas: Canvas, grid: TileGrid) -> None:
    for number in range(grid.size):
        x, y = grid.centre(tile(number, number))
        tags = (
            (column_label(number), x, grid.box.bottom + 9),
            (str(number + 1), grid.box.x - 10, y),
        )
        for name, across, down in tags:
            tag = Box.around(across, down, 22, 22)
            if canvas.largest_text:
                tag = Box.around(across, down, max(26, round(canvas.width(name, 16)) + 6), 26)
            canvas.panel(tag, NIGHT, BARK, radius=8, line=1)
            canvas.text(name, across, down, 16, tag.w - 4, CREAM, align=0.5)


def draw_grass(
    canvas: Canvas, grid: TileGrid, at: Tile, part: str, time: float, rustle: float
) -> None:
    """Draw the `back` or `front` of a tuft, swaying about its roots."""
    x, y = grid.centre(at)
    sway = 2.6 * math.sin(time * 1.4 + x / 90 + len(part))  # the two parts are out of step
    angle = sway + rustle * (14 if part == "back" else -16)
    lean, root = math.radians(angle), 0.42 * grid.tile
    x, y = x + root * math.sin(lean), y + root * (1 - math.cos(lean))
    tint = (170, 170, 170) if canvas.high_contrast else WHITE
    canvas.art(f"ground/grass-{part}", x, y, grid.tile, angle=angle, tint=tint)
