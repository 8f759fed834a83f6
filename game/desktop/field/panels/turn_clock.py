"""Shows the time that is left for a turn, and sounds its last seconds."""

import math
from collections.abc import Callable

from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, CREAM, EDGE, FADED, GOLD

HURRY_SECONDS = 5


def clock_face(
    canvas: Canvas, x: float, y: float, radius: float, clock: tuple[float, int] | None
) -> None:
    canvas.dial(x, y, radius, 1, EDGE)
    if clock is None:
        canvas.icon("clock", x, y, radius * 0.8, FADED)
        return
    left, limit = clock
    hurry = left <= HURRY_SECONDS
    canvas.dial(x, y, radius, left / limit, ALARM if hurry else GOLD)
    seconds = str(math.ceil(left))
    canvas.text(seconds, x, y, radius * 0.8, radius * 1.4, ALARM if hurry else CREAM, align=0.5)


class ClockTicker:
    """Sounds each of a clock's last seconds."""

    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._second = 0

    def listen(self, clock: tuple[float, int] | None) -> None:
        second = math.ceil(clock[0]) if clock else 0
        if second != self._second and 0 < second <= HURRY_SECONDS:
            self._sound("tick")
        self._second = second
