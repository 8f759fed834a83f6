"""Shows a rule's place in the list of rules."""

from game.desktop.render.boxes import Box
from game.desktop.tabletop.lanes import medal
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.widget import Ui

_SIZE = 42


class RuleNumber(SquarePicture):
    """Draws a number on a medal."""

    def __init__(self, number: int) -> None:
        super().__init__(_SIZE)
        self._number = number

    def draw(self, ui: Ui, box: Box) -> None:
        medal(ui.canvas, self._number, box.cx, box.cy, self.size)
