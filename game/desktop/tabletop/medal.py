"""Draws a number on a round medal."""

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import SMALLEST_TEXT, Canvas
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.widget import Ui


def medal(canvas: Canvas, number: int, x: float, y: float, size: float) -> None:
    if canvas.largest_text:
        size = max(size, 38, round(canvas.width(str(number), SMALLEST_TEXT)) + 12)
    canvas.art("table/medal", x, y, size)
    canvas.text(str(number), x, y + 1, max(SMALLEST_TEXT, size * 0.46), size * 0.9, align=0.5)


class NumberMedal(SquarePicture):
    """Shows a medal in the middle of its box."""

    def __init__(self, number: int, size: float = 44) -> None:
        super().__init__(size)
        self._number = number

    def draw(self, ui: Ui, box: Box) -> None:
        medal(ui.canvas, self._number, box.cx, box.cy, self.size)
