"""Widgets that show words. Their `align` is 0 for the left, 0.5 for the middle, 1 for the right."""

import math

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import LONGEST_WORD
from game.desktop.render.text_fitting import (
    centred,
    cut_to_fit,
    line_or_lines,
    wrapped_height,
)
from game.desktop.ui.theme import BODY, TextStyle
from game.desktop.ui.widget import Ui, Widget
from resources import lettering


def least_width(ui: Ui, words: str) -> float:
    """Measure the room in which some words can wrap with each of them whole."""
    return math.ceil(min(LONGEST_WORD, lettering.widest_word(words)) * ui.canvas.smallest)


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

    def least_width(self, ui: Ui) -> float:
        return 0 if self._cut else least_width(ui, self._words)

    def height(self, ui: Ui, width: float) -> float:
        canvas = ui.canvas
        lines = 0 if self._cut else wrapped_height(canvas, self._words, width)
        return lines or math.ceil(canvas.sized(self._style.size) * canvas.leading)

    def draw(self, ui: Ui, box: Box) -> None:
        words = cut_to_fit(ui.canvas, self._words, box) if self._cut else self._words
        line_or_lines(ui.canvas, words, box, *self._style, self._align)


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

    def least_width(self, ui: Ui) -> float:
        return least_width(ui, self._words)

    def height(self, ui: Ui, width: float) -> float:
        return math.ceil(ui.canvas.height(self._words, width, self._style.size)) + 1

    def draw(self, ui: Ui, box: Box) -> None:
        if self._middle:
            centred(ui.canvas, self._words, box, *self._style, self._align)
        else:
            ui.canvas.paragraph(self._words, box, *self._style, align=self._align)
