"""Shows a Shroom's name in very large letters."""

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD, WELL
from game.desktop.ui.buttons import Press, focus_ring
from game.desktop.ui.theme import DIALOG_RADIUS, Gap
from game.desktop.ui.widget import Ui, Widget

_HEIGHT, _TEXT_SIZE = 170, 72


class ShroomNamePlate(Widget):
    """Draws a name in gold on a dark plate, which can be pressed to change it."""

    def __init__(self, name: str, press: Press) -> None:
        self._name, self._press = name, press

    def height(self, ui: Ui, width: float) -> float:
        return _HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.panel(box, WELL, GOLD, radius=DIALOG_RADIUS)
        if ui.add("name plate", Control(box, self._press)):
            focus_ring(ui.canvas, box, ui.time, DIALOG_RADIUS)
        ui.canvas.text(self._name, box.cx, box.cy, _TEXT_SIZE, box.w - Gap.HUGE, GOLD, align=0.5)
