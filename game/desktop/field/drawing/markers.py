"""Marks on the field: moves, dangers, who would die, and what changed since your last turn."""

import math
from collections.abc import Iterable, Mapping, Sequence

from components import events as told
from components.tiles import Tile
from components.views import Fate, Story
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.field.move_picker import MovePicker
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, BARK, CREAM, GOLD, NIGHT, WHITE, Colour, gang_colour

BLOOD = (214, 40, 52)
_NEWS_ICONS = {told.Died: "skull", told.Vanished: "question"}


def pip(
    canvas: Canvas, icon: str, x: float, y: float, side: float, fill: Colour, ink: Colour
) -> None:
    """Draw a small disc, with an icon on it if one is named."""
    side = round(side)
    canvas.panel(Box.around(x, y, side, side), fill, ink, radius=side / 2, line=1.5)
    if icon:
        canvas.icon(icon, x, y, side * 0.58, ink)


def draw_dangers(canvas: Canvas, grid: TileGrid, dangers: Mapping[Tile, bool]) -> None:
    for at, sure in dangers.items():
        box = grid.square(at).inset(3)
        canvas.panel(box, BLOOD, ALARM, radius=10, alpha=0.42 if sure else 0.2)
        canvas.icon("skull" if sure else "question", box.right - 13, box.y + 13, 17, WHITE)


def draw_choices(canvas: Canvas, grid: TileGrid, picker: MovePicker, time: float) -> None:
    """Mark the ground under each mushroom that can move, or under the chosen one."""
    if picker.selected is not None:
        canvas.panel(grid.square(picker.selected).inset(2), CREAM, WHITE, radius=12, alpha=0.45)
        return
    for at in picker.movers:
        x, y = grid.centre(at)
        feet, alpha = y + grid.tile * 0.33, 0.8 + 0.2 * math.sin(time * 4)
        canvas.art("fx/ring", x, feet, grid.tile * 1.15, sy=0.42, tint=GOLD, alpha=alpha, glow=True)


def draw_targets(canvas: Canvas, grid: TileGrid, picker: MovePicker, taken: Tile | None) -> None:
    """Mark where the player can go or deploy, but not the tile `taken` by a preview."""
    for at in picker.targets:
        if at != taken:
            pip(canvas, "", *grid.centre(at), grid.tile * 0.27, CREAM, BARK)
    for at in picker.lone_targets if picker.selected is None else ():
        if at != taken:
            pip(canvas, "plus", *grid.centre(at), grid.tile * 0.36, GOLD, BARK)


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


def draw_trail(canvas: Canvas, grid: TileGrid, origin: Tile, target: Tile, tint: Colour) -> None:
    (x, y), (to_x, to_y) = grid.centre(origin), grid.centre(target)
    length = math.hypot(to_x - x, to_y - y) / grid.tile
    angle, count = math.degrees(math.atan2(to_y - y, to_x - x)), max(2, round(length * 2.4) - 1)
    for number in range(count):
        along = number / count * (1 - 0.3 / length)
        spot = (x + (to_x - x) * along, y + (to_y - y) * along)
        canvas.art("icon/play", *spot, grid.tile * 0.4, angle=angle, tint=NIGHT, alpha=0.7)
        canvas.art("icon/play", *spot, grid.tile * 0.28, angle=angle, tint=tint)


def news_for(gang: int | None, stories: Sequence[Story]) -> list[told.Event]:
    """List the events since a gang last took a turn."""
    events: list[told.Event] = []
    for story in stories:
        events = [] if story.gang == gang else events + story.events
    return events


def draw_news(
    canvas: Canvas, grid: TileGrid, news: Iterable[told.Event], colours: Sequence[int]
) -> None:
    for event in news:
        if isinstance(event, told.MoveEvent):
            tint = gang_colour(colours[event.gang], "light")
            draw_trail(canvas, grid, event.origin, event.target, tint)
        elif isinstance(event, told.TileEvent):
            box, colour = grid.square(event.at).inset(3), colours[event.gang]
            canvas.panel(box, None, gang_colour(colour, "light"), radius=11, line=2.5, alpha=0.9)
            if icon := _NEWS_ICONS.get(type(event)):
                fill, ink = gang_colour(colour), gang_colour(colour, "ink")
                pip(canvas, icon, box.cx, box.cy, grid.tile * 0.5, fill, ink)
