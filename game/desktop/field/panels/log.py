"""The panel beside the field that tells what has happened."""

from collections.abc import Sequence

from components.lobby import Person
from game.desktop.field.panels.snug_plate import draw_snug_plate
from game.desktop.figures.portraits import gang_mark
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD, WELL
from game.desktop.ui.widget import Ui, Widget
from game.rounds.narration import Line
from resources.words import say

_TITLE_HEIGHT, _DIVIDER_HEIGHT, _TEXT_SIZE = 46, 28, 16


def _draw_divider(canvas: Canvas, box: Box, y: float) -> None:
    taken = round(canvas.text(say("log.earlier"), box.x + 16, y, 16, box.w - 60, FADED))
    canvas.panel(Box(box.x + 24 + taken, y, box.w - 40 - taken, 2), None, EDGE, radius=1, line=1)


class LogPanel(Widget):
    """Shows as many of the latest lines as fit, the newest first. With none it is not drawn."""

    share = 1

    def __init__(self, lines: Sequence[Line], seats: Sequence[Person]) -> None:
        self._lines, self._seats = lines, seats

    def draw(self, ui: Ui, box: Box) -> None:
        indent = 34 if ui.canvas.largest_text else 42
        canvas, y, width = (
            ui.canvas,
            box.y + _TITLE_HEIGHT,
            box.w - indent - (4 if ui.canvas.largest_text else 10),
        )
        placed: list[tuple[Line, Box]] = []
        divided_at = None  # where the lines that are no longer fresh start
        for line in reversed(self._lines):
            divided = bool(placed) and placed[-1][0].fresh and not line.fresh
            top = y + _DIVIDER_HEIGHT * divided
            words = Box(box.x + indent, top, width, canvas.height(line.text, width, _TEXT_SIZE) + 1)
            if words.bottom > box.bottom - 5:
                break
            divided_at = top if divided else divided_at
            placed.append((line, words))
            y = words.bottom + 7
        if not placed:
            return
        draw_snug_plate(canvas, box, y - box.y)
        canvas.text(say("log.title"), box.x + 16, box.y + 25, 20, box.w - 32)
        for line, words in placed:
            if words.y == divided_at:
                _draw_divider(canvas, box, words.y - _DIVIDER_HEIGHT + 11)
            self._draw_line(canvas, line, words, box)

    def _draw_line(self, canvas: Canvas, line: Line, words: Box, box: Box) -> None:
        tint = CREAM if line.fresh else FADED
        if line.grave:
            tint = GOLD
            canvas.panel(Box(box.x + 6, words.y - 2, box.w - 12, words.h + 3), WELL, WELL, radius=8)
        if line.gang is not None:
            gang_mark(canvas, self._seats[line.gang].colour, words.x - 18, words.y + 12, 22)
        canvas.paragraph(line.text, words, _TEXT_SIZE, tint)
