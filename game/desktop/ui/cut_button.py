"""Offers a button for a label that a player wrote, which may be of any length."""

from game.desktop.render.text_fitting import clipped
from game.desktop.ui.buttons import Button


class CutButton(Button):
    """Cuts its label short if it cannot fit, where a plain button would squeeze it."""

    def _label_within(self, room: float) -> str:
        return clipped(self._label, room)
