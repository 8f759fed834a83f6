"""Fits words that a player typed on to a button."""

from game.desktop.render.boxes import Box
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.buttons import Button, Press
from game.desktop.ui.theme import BUTTON, Gap, PictureSize
from game.desktop.ui.widget import Ui, Widget


class ClippedButton(Widget):
    """Works as a `Button`, but cuts its label short if that is too long even at its smallest."""

    def __init__(self, name: str, label: str, press: Press, icon: str = "") -> None:
        self._name, self._label, self._press, self._icon = name, label, press, icon

    def height(self, ui: Ui, width: float) -> float:
        return BUTTON.height

    def draw(self, ui: Ui, box: Box) -> None:
        room = box.w - Gap.HUGE - (PictureSize.SMALL if self._icon else 0)
        Button(self._name, clipped(self._label, room), self._press, self._icon).draw(ui, box)
