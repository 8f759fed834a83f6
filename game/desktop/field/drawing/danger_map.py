"""Hedges dangerous ground with thorns. Nothing is laid over it, so the ground keeps its colour."""

from collections.abc import Mapping

from components.tiles import Tile
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.render import pictures
from game.desktop.render.canvas import Canvas
from resources import art
from resources.art import Cutout

_SIDES = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}  # by their angle from the top one


def hedged_sides(grid: TileGrid, dangers: Mapping[Tile, bool], at: Tile) -> tuple[int, ...]:
    """List the sides of a dangerous tile beyond which the ground is safer."""
    beyond = {angle: grid.beside(at, *step) for angle, step in _SIDES.items()}
    return tuple(
        angle
        for angle, other in beyond.items()
        if other is None or other not in dangers or dangers[other] < dangers[at]
    )


def hedge(zoom: float, size: float, sides: tuple[int, ...], sure: bool) -> Cutout:
    """Paint thorns along some sides of a tile."""
    thorns = pictures.drawing(zoom, "marker/thorns" if sure else "marker/thorns-unsure", size, 0)
    turned = (Cutout(thorns.image.rotate(-angle), thorns.left, thorns.top) for angle in sides)
    return art.stack(list(turned))


def draw_hedges(canvas: Canvas, grid: TileGrid, dangers: Mapping[Tile, bool]) -> None:
    for at, sure in dangers.items():
        if sides := hedged_sides(grid, dangers, at):
            canvas.put((hedge, (grid.tile, sides, sure)), *grid.centre(at))
