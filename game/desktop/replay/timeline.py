"""The bar that shows how far a replay has got."""

from collections.abc import Callable, Sequence
from functools import partial

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, CREAM, GOLD, WELL
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.widget import Ui, Widget
from resources.controls import DIRECTIONS, Intent

TIMELINE = "timeline"  # the control's name
_END_MARGIN, _TRACK_HEIGHT = 20, 10


def track_in(bar: Box) -> Box:
    """Find the groove that the handle runs along, from the first turn to the last."""
    return Box.around(bar.cx, bar.cy, bar.w - 2 * _END_MARGIN, _TRACK_HEIGHT)


class Timeline(Widget):
    """Has a handle at `turn` and a star at each of the `marks`. A tap or an arrow calls `seek`."""

    def __init__(
        self, turn: int, length: int, marks: Sequence[int], seek: Callable[[int], object]
    ) -> None:
        self._turn, self._length, self._marks, self._seek = turn, length, marks, seek
        self._pointed = turn  # where a press leads, unless the pointer picks another turn first

    def draw(self, ui: Ui, box: Box) -> None:
        canvas = ui.canvas
        track = track_in(box)

        def place(turn: int) -> float:
            return track.x + track.w * turn / max(1, self._length)

        canvas.panel(box, radius=15)
        canvas.panel(track, WELL, WELL, radius=_TRACK_HEIGHT / 2)
        for turn in self._marks:
            canvas.icon("star", place(turn), track.cy, 19, GOLD)
        canvas.panel(Box.around(place(self._turn), track.cy, 12, 26), CREAM, BARK, radius=6)
        if ui.add(TIMELINE, Control(box, self._press, self._nudge, partial(self._point, track))):
            focus_ring(canvas, box.inset(2), ui.time)

    def _press(self) -> None:
        self._seek(self._pointed)

    def _nudge(self, direction: Intent) -> bool:
        if step := DIRECTIONS[direction][0]:
            self._seek(self._turn + step)
        return bool(step)

    def _point(self, track: Box, x: float, y: float) -> bool:
        self._pointed = round((x - track.x) / track.w * self._length)
        return True
