"""Catches errors at the points where the system calls the game.

Windows and macOS call it through ctypes, which prints an exception and carries on. So an error
would never reach a `try` around the event loop, and pyglet would drop the timer that raised it.
"""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pyglet.clock


class ErrorTrap:
    """Holds the first error, and hands it over once the calls that it came through have ended."""

    def __init__(self) -> None:
        self._handle: Callable[[BaseException], None] | None = None
        self._caught: BaseException | None = None

    @property
    def holding(self) -> bool:
        """Whether an error is waiting to be handed over, so that calls are being ignored."""
        return self._caught is not None

    @contextmanager
    def handing_to(self, handle: Callable[[BaseException], None]) -> Iterator[None]:
        """Catch errors during this block. Outside it, they are raised as usual."""
        usual = sys.unraisablehook

        def swallowed(report: Any) -> None:
            # This covers every other callback, such as a pad's or pyglet's own.
            ours = threading.current_thread() is threading.main_thread()
            if ours and "ctypes callback" in (report.err_msg or "") and report.exc_value:
                self._catch(report.exc_value)
            else:
                usual(report)

        self._handle, sys.unraisablehook = handle, swallowed
        try:
            yield
        finally:
            sys.unraisablehook = usual
            pyglet.clock.unschedule(self._hand_over)
            self._handle = None
        if (error := self._caught) is not None:  # it came as the loop was ending
            self._caught = None
            raise error

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call into the game, unless an error has left it unsound."""
        if self._handle is None:
            return function(*arguments)
        try:
            return function(*arguments) if self._caught is None else None
        except BaseException as error:  # Ctrl-C would be swallowed too
            self._catch(error)
            return None

    def _catch(self, error: BaseException) -> None:
        if self._caught is None:
            self._caught = error
            pyglet.clock.schedule_once(self._hand_over, 0)

    def _hand_over(self, seconds: float) -> None:
        error, self._caught = self._caught, None
        if error is not None and self._handle is not None:
            self.call(self._handle, error)
