"""The forest floor. What lies still is painted once, as one picture; grass and water move."""

import math
from collections.abc import Iterable, Iterator

from PIL import Image

from components.field import DEADWOOD, GRASS, HOLE, MOSS, WATER
from components.tiles import STRIDE, Tile, column_label, column_row, tile, tiles_with
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, NIGHT, WHITE
from resources import art
from resources.art import Cutout
from resources.mod_assets import active_assets

OPENING = 716  # of the frame, in its own units
# The picture for each kind of ground, and how many variants of it there are.
_PICTURES = {MOSS: ("moss", 4), GRASS: ("grass", 1), WATER: ("water", 1), HOLE: ("hole", 1)}
_SQUARE = (0, 1, STRIDE, STRIDE + 1)  # the steps from a tile to the four of its block


def blocks(tiles: Iterable[Tile]) -> Iterator[tuple[Tile, bool]]:
    """Cover tiles with stumps: each one's bottom left tile, and whether it is two by two."""
    left = set(tiles)
    for at in sorted(left):
        if at in left:
            whole = all(at + step in left for step in _SQUARE)
            left -= {at + step for step in _SQUARE[: 4 if whole else 1]}
            yield at, whole


def _drawings(terrain: tuple[str, ...]) -> Iterator[tuple[str, Tile, float]]:
    """Yield each drawing, its tile, and how far up and right of that tile's centre it goes."""

    def pick(at: Tile, count: int) -> int:
        # Knuth's multiplicative hash scatters the variants. The shift drops its low bits,
        # which would repeat in stripes.
        return (at * 2654435761 >> 9) % count

    span = range(len(terrain))
    yield from ((f"mud-{pick(tile(x, y), 4)}", tile(x, y), 0) for x in span for y in span)
    for letter, (name, _) in _PICTURES.items():
        if art.exists(f"ground/{name}-under"):
            yield from ((f"{name}-under", at, 0) for at in tiles_with(terrain, letter))
    for letter, (name, count) in _PICTURES.items():
        yield from ((f"{name}-{pick(at, count)}", at, 0) for at in tiles_with(terrain, letter))
    for letter, name in active_assets().grounds.items():
        yield from ((name, at, 0) for at in tiles_with(terrain, letter))
    for at, whole in blocks(tiles_with(terrain, DEADWOOD)):
        yield ("deadwood-block", at, 0.5) if whole else ("deadwood-0", at, 0)


def floor(zoom: float, terrain: tuple[str, ...], span: float) -> Cutout:
    """Paint the ground and its frame as one picture, for a field that is `span` wide."""
    side = span * zoom / len(terrain)
    frame = art.layer("ui/frame", span * zoom / OPENING)
    image = Image.new("RGBA", frame.image.size)
    for name, at, shift in _drawings(terrain):
        layer = art.layer(name if ":" in name else f"ground/{name}", side / 100)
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
