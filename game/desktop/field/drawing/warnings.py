"""Marks the mushrooms that an enemy could take, how it would, and a web that a move would break."""

import math
from collections.abc import Iterable, Sequence

from components.foresight import Threat
from components.tiles import Tile
from components.views import View
from game.bots.field.weakened_webs import BrokenWeb
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.figures.callouts import Callout, draw_callouts
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, GOLD, NIGHT, Colour
from game.rounds.warning_notes import broken_web_note
from resources.figure_layers import figure

_SMALLEST_SIGN = 30
_ARROWS_A_TILE = 5


def draw_warning_signs(canvas: Canvas, grid: TileGrid, threats: Iterable[Threat]) -> None:
    """A sign stands at the top right of its tile, since news and the dusk have the top left."""
    side = round(max(_SMALLEST_SIGN, grid.tile * 0.52))
    for threat in threats:
        box, art = grid.square(threat.fate.at), "warning" if threat.fate.sure else "warning-maybe"
        canvas.art(f"piece/{art}", box.right - side * 0.2, box.y + side * 0.25, side * 0.9)


def draw_attack(
    canvas: Canvas, grid: TileGrid, view: View, threat: Threat, colours: Sequence[int]
) -> None:
    """Draw a faint copy of the attacker where it would land, and its way there."""
    origin, landing = threat.action.origin, threat.landing
    if landing is None:
        return
    tint, (x, y) = ALARM if threat.fate.sure else GOLD, grid.centre(landing)
    box = grid.square(landing).inset(4)
    canvas.panel(box, NIGHT, tint, radius=box.w / 2, line=3, alpha=0.7)
    if origin is not None:
        _draw_way(canvas, grid, origin, landing, tint)
    role = view.role_at(origin) or threat.action.role
    canvas.art(figure(role), x, y, grid.tile, colours[threat.enemy], sx=0.66, alpha=0.8)


def draw_broken_web(canvas: Canvas, grid: TileGrid, web: BrokenWeb) -> None:
    """Mark each mushroom of the web, and say so in a bubble that is clear of them all."""
    side, spots = round(max(_SMALLEST_SIGN, grid.tile * 0.42)), list(map(grid.centre, web.members))
    for box in map(grid.square, web.members):
        canvas.art("piece/snapped", box.x + side * 0.25, box.bottom - side * 0.25, side * 0.9)
    x, clear = sum(x for x, _ in spots) / len(spots), grid.tile * 0.7 + 20
    above = min(y for _, y in spots) - clear
    y = above if above > grid.box.y + 20 else max(y for _, y in spots) + clear
    bubble = Callout(broken_web_note(web).title, x, y, ALARM, size=20, shown=1)
    draw_callouts(canvas, [bubble], grid.box.inset(4))


def _draw_way(canvas: Canvas, grid: TileGrid, origin: Tile, target: Tile, tint: Colour) -> None:
    (x, y), (to_x, to_y) = grid.centre(origin), grid.centre(target)
    tiles = math.hypot(to_x - x, to_y - y) / grid.tile
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    for number in range(2, round((tiles - 0.4) * _ARROWS_A_TILE) + 1):
        along = number / _ARROWS_A_TILE / tiles
        spot = (x + (to_x - x) * along, y + (to_y - y) * along)
        canvas.art("icon/right", *spot, grid.tile * 0.42, angle=angle, tint=NIGHT)
        canvas.art("icon/right", *spot, grid.tile * 0.3, angle=angle, tint=tint)
