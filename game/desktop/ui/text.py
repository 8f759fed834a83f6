"""Widgets that show words. Their `align` is 0 for the left, 0.5 for the middle, 1 for the right."""

import math

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import LEADING
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.ui.theme import BODY, TextStyle
from game.desktop.ui.widget import Ui, Widget


class Text(Widget):
    """One line, which shrinks to fit. With `cut`, words that a player wrote may be cut short."""

    def __init__(
        self, words: str, style: TextStyle = BODY, align: float = 0, *, cut: bool = False
    ) -> None:
        self._words, self._style, self._align, self._cut = words, style, align, cut

    def width(self, ui: Ui) -> float:
        return math.ceil(ui.canvas.width(self._words, self._style.size))

    def height(self, ui: Ui, width: float) -> float:
        return math.ceil(ui.canvas.sized(self._style.size) * LEADING)

    def draw(self, ui: Ui, box: Box) -> None:
        words = clipped(self._words, box.w) if self._cut else self._words
        x, (size, colour) = box.x + box.w * self._align, self._style
        ui.canvas.text(words, x, box.cy, size, box.w, colour, align=self._align)


class Paragraph(Widget):
    """Words that wrap, and shrink to fit.

    They start at the top. With `middle` they are centred, and cut short if they cannot fit.
    """

    def __init__(
        self, words: str, style: TextStyle = BODY, align: float = 0, *, middle: bool = False
    ) -> None:
        self._words, self._style, self._align, self._middle = words, style, align, middle

    def width(self, ui: Ui) -> float:
        return math.ceil(ui.canvas.width(self._words, self._style.size)) + 1

    def height(self, ui: Ui, width: float) -> float:
        return math.ceil(ui.canvas.height(self._words, width, self._style.size)) + 1

    def draw(self, ui: Ui, box: Box) -> None:
        if self._middle:
            centred(ui.canvas, self._words, box, *self._style, self._align)
        else:
            ui.canvas.paragraph(self._words, box, *self._style, align=self._align)
