"""Keeps the time that presses are judged by, and remembers the latest of them."""

import math
import time

from game.desktop.core.double_presses import Click, Press, PressTime


class PressClock:
    """The keys and the pointer share it, since a press of either ends the other's double press."""

    def __init__(self) -> None:
        self.now = 0.0
        self.last_press: Press | None = None
        self.last_click: Click | None = None
        self._pressed_at = -math.inf  # by `time.perf_counter`
        self._before_press = 0.0  # how much of the coming frame's time had passed by then

    def moment(self, at: float | None) -> PressTime:
        return PressTime(self.now, at)

    def note_press(self, press: Press) -> None:
        self.last_press, self.last_click, self._pressed_at = press, None, time.perf_counter()

    def note_click(self, click: Click) -> None:
        self.last_press, self.last_click, self._pressed_at = None, click, time.perf_counter()

    def end_frame(self, began_at: float) -> None:
        """Keep the part of a frame that came before its last press from counting as time since.

        Otherwise one long frame between a press and its bounce would make two presses of them.
        """
        self._before_press = max(0, self._pressed_at - began_at)

    def update(self, seconds: float) -> None:
        self.now += min(max(0, seconds - self._before_press), 0.1)
        self._before_press = 0
