"""The picture for a chapter of the rulebook that has no position to show."""

from components.lobby import BADGES, Person
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.ui.widget import Ui, Widget

_PITCH, _HEIGHT = 170, 160


class BadgeParade(Widget):
    """Stands each of the badges on a pedestal, in a row. `mood` may be `cheer` or `gasp`."""

    def __init__(self, mood: str = "") -> None:
        self._mood = mood

    def height(self, ui: Ui, width: float) -> float:
        return _HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        for badge in range(BADGES):
            x = box.cx + _PITCH * (badge - (BADGES - 1) / 2)
            person = Person("x" * badge, badge)  # different names keep them from moving in step
            ui.canvas.art("ui/pedestal", x, box.bottom - 48, 80)
            portrait(ui.canvas, person, x, box.bottom - 92, 112, ui.time, self._mood)
