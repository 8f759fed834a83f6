"""Widgets that show words. Their `align` is 0 for the left, 0.5 for the middle, 1 for the right."""

import math

from game.desktop.render.boxes import Box
from game.desktop.render.text_fitting import (
    centred,
    clipped,
    line_or_lines,
    wrapped,
    wrapped_height,
)
from game.desktop.ui.theme import BODY, TextStyle
from game.desktop.ui.widget import Ui, Widget


class Text(Widget):
    """One line, which shrinks to fit. With `cut`, words that a player wrote may be cut short.

    When it can shrink no further it wraps, and asks for the height that this needs.
    """

    def __init__(
        self, words: str, style: TextStyle = BODY, align: float = 0, *, cut: bool = False
    ) -> None:
        self._words, self._style, self._align, self._cut = words, style, align, cut

    def width(self, ui: Ui) -> float:
        return math.ceil(ui.canvas.width(self._words, self._style.size))

    def height(self, ui: Ui, width: float) -> float:
        canvas = ui.canvas
        lines = () if self._cut else wrapped(canvas, self._words, width)
        one_line = canvas.sized(self._style.size) * canvas.leading
        return math.ceil(wrapped_height(canvas, lines) if len(lines) > 1 else one_line)

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, words = ui.canvas, self._words
        if self._cut:
            lines = wrapped(canvas, words, box.w)
            if len(lines) == 1 or wrapped_height(canvas, lines) > box.h:
                words = clipped(words, box.w, canvas.smallest)
        line_or_lines(canvas, words, box, *self._style, self._align)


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
