"""For modders: the entities under the cursor on the left, and the timed schedule on the right."""

from functools import lru_cache

from components.tiles import tile_name
from components.world import EVERYTHING
from game.base.mod_errors import ModError
from game.desktop.field.board_widget import BoardWidget
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, CREAM, FADED, GLOW, GOLD, NIGHT, Colour
from game.desktop.render.text_fitting import clipped
from game.mods.inspection import timings
from resources import lettering
from resources.words import say

LEFT, RIGHT, LINE = Box(4, 4, 258, 752), Box(1016, 4, 260, 752), 20

_timings = lru_cache(maxsize=2)(timings)


def hidden(box: Box) -> bool:
    return any(panel.holds(box.cx, box.cy) for panel in (LEFT, RIGHT))


def draw_inspector(canvas: Canvas, board: BoardWidget) -> None:
    large, canvas.large_text = canvas.large_text, False
    canvas.layer()
    at, bout = board.picker.cursor, board.bout
    lines = []
    for name, components in bout.inspect(at):
        lines.append((name, "", GOLD))
        wrapped = (lettering.wrap(text, (LEFT.w - 36) / 16) for text in components)
        lines += [("  " + line, "", CREAM) for rows in wrapped for line in rows[:4]]
    _panel(canvas, LEFT, say("inspector.entities", tile=tile_name(at)), lines)
    lines, stage = [], ""
    try:
        for timing in _timings(bout.view(EVERYTHING), bout.options, bout.mods):
            lines += [(timing.stage, "", GOLD)] * (timing.stage != stage)
            stage, spent = timing.stage, timing.microseconds
            tint = CREAM if timing.system.startswith("core:") else GLOW
            lines.append(("  " + timing.system, "–" if spent is None else f"{spent:.1f}", tint))
    except ModError as error:
        lines = [(line, "", ALARM) for line in lettering.wrap(str(error), (RIGHT.w - 24) / 16)]
    _panel(canvas, RIGHT, say("inspector.schedule"), lines)
    canvas.large_text = large


def _panel(canvas: Canvas, box: Box, title: str, lines: list[tuple[str, str, Colour]]) -> None:
    canvas.cover(box)
    canvas.panel(box, NIGHT, GLOW, radius=10)
    canvas.text(title, box.x + 12, box.y + 22, 18, box.w - 24, GLOW)
    room = int((box.h - 50) / LINE)
    if len(lines) > room:
        lines[room - 1 :] = [(say("inspector.more", count=len(lines) - room + 1), "", FADED)]
    for number, (text, figure, tint) in enumerate(lines):
        y, width = box.y + 52 + number * LINE, box.w - 24 - 48 * bool(figure)
        canvas.text(clipped(text, width), box.x + 12, y, 16, width, tint)
        canvas.text(figure, box.right - 10, y, 16, 48, FADED, align=1)
