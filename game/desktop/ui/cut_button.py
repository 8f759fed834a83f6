"""Offers a button for a label that a player wrote, which may be of any length."""

from game.desktop.render.boxes import Box
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.buttons import Button
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui


class CutButton(Button):
    """Cuts its label short if it cannot fit, where a plain button would squeeze it."""

    def draw(self, ui: Ui, box: Box) -> None:
        self._label = clipped(self._label, box.w - self._lead - Gap.LARGE)
        super().draw(ui, box)
