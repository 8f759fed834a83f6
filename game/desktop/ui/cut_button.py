"""Offers a button for a label that a player wrote, which may be of any length."""

from game.desktop.render.canvas import Canvas
from game.desktop.render.text_fitting import clipped, crowded
from game.desktop.ui.buttons import Button
from game.desktop.ui.text import Text
from game.desktop.ui.theme import TextStyle
from game.desktop.ui.widget import Ui, Widget


class CutButton(Button):
    """Cuts its label short if it cannot fit, where a plain button would squeeze it."""

    def height(self, ui: Ui, width: float) -> float:
        return self._style.height

    def _is_short_of_room(self, canvas: Canvas, room: float) -> bool:
        return crowded(canvas, self._label, room)

    def _bare_label(self, style: TextStyle) -> Widget:
        return Text(self._label, style, 0.5, cut=True)

    def _label_within(self, room: float) -> str:
        return clipped(self._label, room)
