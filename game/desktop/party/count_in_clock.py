"""The large clock that counts the lobby down to the next round."""

from game.desktop.field.panels.turn_clock import clock_face
from game.desktop.render.boxes import Box
from game.desktop.render.colours import NIGHT
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.widget import Ui

_DISC_SIZE, _DIAL_RADIUS = 144, 56


class CountInClock(SquarePicture):
    """Shows a clock, given as the seconds left and the seconds in all, on a dark disc."""

    def __init__(self, clock: tuple[float, int] | None) -> None:
        super().__init__(_DISC_SIZE)
        self._clock = clock

    def draw(self, ui: Ui, box: Box) -> None:
        disc = Box.around(box.cx, box.cy, self.size, self.size)
        ui.canvas.panel(disc, NIGHT, NIGHT, radius=self.size / 2, alpha=0.7)
        clock_face(ui.canvas, box.cx, box.cy, _DIAL_RADIUS, self._clock)
