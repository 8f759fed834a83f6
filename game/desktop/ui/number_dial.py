"""Draws a slider for a whole number, and chooses the round numbers to offer beside it."""

from collections.abc import Callable

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, EDGE, GOLD, WELL
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.theme import BUTTON
from game.desktop.ui.widget import Ui, Widget
from resources.controls import DIRECTIONS, Intent

DIAL = "dial"  # its control's name
MOST_OFFERED = 16
# The first of these that a range holds are offered, so the most wanted come first.
_ROUND = (0, 1, 2, 3, 5, 10, 20, 50, 100, 4, 6, 30, 15, 25, 40, 12, 8, 7, 60, 9, 24, 18, 16)
_TRACK_HEIGHT, _THUMB = 14, 38
_FINEST_RANGE = 130  # over this, the slider gives the small numbers more room than the large


def round_numbers(numbers: range) -> list[int]:
    """Choose the numbers that are one press away. A short range is offered whole."""
    if len(numbers) <= MOST_OFFERED:
        return list(numbers)
    return sorted([number for number in _ROUND if number in numbers][:MOST_OFFERED])


def number_at(numbers: range, track: Box, x: float) -> int:
    """Find the number that lies at `x` on a dial that was drawn in `track`."""
    along = max(0.0, min(1.0, (x - track.x - _THUMB) / (track.w - 2 * _THUMB)))
    place: int = round(along ** _curve(numbers) * (len(numbers) - 1))
    return numbers[place]


def _curve(numbers: range) -> float:
    return 1 if len(numbers) <= _FINEST_RANGE else 3


class NumberDial(Widget):
    """Shows where a number lies in its range. Left and right call `turn` with -1 and 1."""

    def __init__(
        self, value: int, numbers: range, turn: Callable[[int], object], press: Callable[[], object]
    ) -> None:
        self._value, self._numbers, self._turn, self._press = value, numbers, turn, press

    def height(self, ui: Ui, width: float) -> float:
        return BUTTON.height

    def draw(self, ui: Ui, box: Box) -> None:
        numbers, canvas, radius = self._numbers, ui.canvas, _TRACK_HEIGHT / 2
        along = max(0.0, min(1.0, (self._value - numbers.start) / max(1, len(numbers) - 1)))
        track = Box.around(box.cx, box.cy, box.w - 2 * _THUMB + _TRACK_HEIGHT, _TRACK_HEIGHT)
        x = box.x + _THUMB + along ** (1 / _curve(numbers)) * (box.w - 2 * _THUMB)
        canvas.panel(track, WELL, EDGE, radius=radius, line=1)
        filled = track._replace(w=round(x - track.x + radius))
        canvas.panel(filled, GOLD, GOLD, radius=radius, line=1)
        canvas.panel(Box.around(round(x), box.cy, _THUMB, _THUMB), GOLD, BARK, radius=_THUMB / 2)
        if ui.add(DIAL, Control(box, self._press, self._nudge)):
            focus_ring(canvas, box, ui.time)

    def _nudge(self, direction: Intent) -> bool:
        across = DIRECTIONS[direction][0]
        if across:
            self._turn(across)
        return bool(across)
