"""Marks on the field: moves, dangers, who would die, and what changed since your last turn."""

import math
from collections.abc import Iterable, Mapping, Sequence

from components import events as told
from components.tiles import Mask, Tile, holds
from components.views import Fate
from game.desktop.field.drawing.danger_map import draw_hedges
from game.desktop.field.drawing.dusk_layer import SKY
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, GOLD, NIGHT, WHITE, Colour, gang_colour
from game.rounds.move_picker import MovePicker
from game.rounds.recent_turns import news_marks
from resources.art import Cutout

BLOOD = (214, 40, 52)


def pip(
    canvas: Canvas, icon: str, x: float, y: float, side: float, fill: Colour, ink: Colour
) -> None:
    """Draw a small disc, with an icon on it if one is named."""
    side = round(side)
    canvas.panel(Box.around(x, y, side, side), fill, ink, radius=side / 2, line=1.5)
    if icon:
        canvas.icon(icon, x, y, side * 0.58, ink)


def draw_dangers(canvas: Canvas, grid: TileGrid, dangers: Mapping[Tile, bool]) -> None:
    """Hedge the dangerous ground, and put a skull on each tile, or a question if it is unsure."""
    draw_hedges(canvas, grid, dangers)
    side = max(20, grid.tile * 0.32)
    for at, sure in dangers.items():
        x, y = grid.centre(at)
        x, y = x + grid.tile * 0.2, y - grid.tile * 0.2  # clear of the dot that marks a move
        pip(canvas, "skull" if sure else "question", x, y, side, BLOOD if sure else NIGHT, WHITE)


def draw_choices(canvas: Canvas, grid: TileGrid, picker: MovePicker, time: float) -> None:
    """Mark the ground under each mushroom that can move, or under the chosen one."""
    if picker.selected is not None:
        canvas.panel(grid.square(picker.selected).inset(2), CREAM, WHITE, radius=12, alpha=0.45)
        return
    for at in picker.movers:
        x, y = grid.centre(at)
        feet, alpha = y + grid.tile * 0.33, 0.8 + 0.2 * math.sin(time * 4)
        canvas.art("fx/ring", x, feet, grid.tile, sy=0.42, tint=GOLD, alpha=alpha, glow=True)


def draw_targets(
    canvas: Canvas, grid: TileGrid, picker: MovePicker, taken: Tile | None, going_dark: Mask = 0
) -> None:
    """Mark where the player can go or deploy, but not the tile `taken` by a preview."""
    for at in picker.targets:
        if at != taken and holds(going_dark, at):
            pip(canvas, "", *grid.centre(at), grid.tile * 0.44, SKY, CREAM)
            canvas.art("fx/moon", *grid.centre(at), grid.tile * 0.36)
        elif at != taken:
            pip(canvas, "", *grid.centre(at), grid.tile * 0.27, CREAM, BARK)
    for at in picker.lone_targets if picker.selected is None else ():
        if at != taken:
            pip(canvas, "plus", *grid.centre(at), grid.tile * 0.36, GOLD, BARK)
            if holds(going_dark, at):
                x, y = grid.centre(at)
                canvas.art("fx/moon", x - grid.tile * 0.2, y - grid.tile * 0.2, grid.tile * 0.3)


def draw_cursor(canvas: Canvas, grid: TileGrid, at: Tile, time: float) -> None:
    box = grid.square(at)
    canvas.panel(box.inset(-3), None, NIGHT, radius=15, line=8, alpha=0.7)
    canvas.panel(box.inset(-1), None, GOLD, radius=13, line=4, alpha=0.9 + math.sin(time * 5) / 10)


def draw_fates(canvas: Canvas, grid: TileGrid, fates: Iterable[Fate]) -> None:
    side = max(26, grid.tile * 0.42)
    for fate in fates:
        box = grid.square(fate.at)
        x, y = box.right - side * 0.3, box.y + side * 0.35
        pip(canvas, "skull", x, y, side, BLOOD if fate.sure else NIGHT, WHITE)
        if not fate.sure:
            pip(canvas, "question", x, y + side * 0.8, side * 0.8, GOLD, BARK)


def arrow(zoom: float, size: float, length: int) -> Cutout:
    """Paint an outlined arrow along x that widens to its head, `length` hundredths of a tile."""
    neck = length - 32
    body = (
        f'<path d="M0-5L{neck}-11V-25L{length} 0L{neck} 25V11L0 5Q-7 0 0-5z" fill="#fff" '
        'stroke="#140c08" stroke-width="10" stroke-linejoin="round" paint-order="stroke"/>'
    )
    return pictures.shape(zoom * size / 100, f"-10 -32 {length + 18} 64", body)


def draw_trail(canvas: Canvas, grid: TileGrid, origin: Tile, target: Tile, tint: Colour) -> None:
    """Draw an arrow that stops short of whoever stands on the target."""
    (x, y), (to_x, to_y) = grid.centre(origin), grid.centre(target)
    way = math.atan2(to_y - y, to_x - x)
    behind = 0.18 * grid.tile  # it starts early, so that even one step has a shaft
    length = round(100 * (math.hypot(to_x - x, to_y - y) + behind) / grid.tile) - 46
    if origin != target:
        x, y = x - behind * math.cos(way), y - behind * math.sin(way)
        canvas.put((arrow, (grid.tile, length)), x, y, angle=math.degrees(way), tint=tint)


def draw_news(
    canvas: Canvas, grid: TileGrid, news: Iterable[told.Event], colours: Sequence[int]
) -> None:
    """Give each thing that happened one mark: an arrow for a move, an icon, or else brackets."""
    trails, flagged = news_marks(news)
    for move in trails:
        draw_trail(canvas, grid, move.origin, move.target, gang_colour(colours[move.gang], "light"))
    for at, (gang, icon) in flagged.items():
        if icon:
            fill, ink = gang_colour(colours[gang]), gang_colour(colours[gang], "ink")
            pip(canvas, icon, *grid.centre(at), grid.tile * 0.56, fill, ink)
        else:
            canvas.art("marker/news", *grid.centre(at), grid.tile, colours[gang])
