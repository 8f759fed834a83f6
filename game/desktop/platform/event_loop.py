"""The event loop: it rests between frames, and saves however the system ends the program."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, Protocol

import arcade
import pyglet

LONGEST_REST = 0.05  # seconds, so that events posted by other threads are not kept waiting
WM_ENDSESSION = 0x16


class Closable(Protocol):
    """A window that saves when it closes."""

    def close(self) -> None:
        """Save and close at once."""

    def close_soon(self) -> None:
        """Save and close between two frames."""


def run(window: Closable) -> None:
    """Run the event loop until the window closes. It takes the place of `arcade.run`."""
    system_loop: Any = pyglet.app.platform_event_loop
    with ExitStack() as undo:
        undo.enter_context(_closing_on_signals(window))
        if hasattr(system_loop, "NSApp"):
            undo.enter_context(_closing_when_cocoa_terminates(window, system_loop))
            undo.enter_context(_resting_cocoas_timer(system_loop))
        _close_when_windows_logs_out(window)
        arcade.run()


@contextmanager
def _closing_on_signals(window: Closable) -> Iterator[None]:
    """A signal can come in the middle of a move, so the window closes after that frame."""

    def asked_to_end(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # a second one ends even a game that has hung
        window.close_soon()

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, asked_to_end) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _closing_when_cocoa_terminates(window: Closable, system_loop: Any) -> Iterator[None]:
    """Cmd-Q, the Dock's Quit and logging out end the process without returning to Python.

    All that pyglet does first is to set `has_exit` on its Cocoa loop, so the window closes then.
    """
    type(system_loop).has_exit = property(fset=lambda loop, ending: window.close())
    try:
        yield
    finally:
        del type(system_loop).has_exit


@contextmanager
def _resting_cocoas_timer(system_loop: Any) -> Iterator[None]:
    """On Apple silicon a timer drives the loop every 0.1 ms. Put it off until a frame is due."""
    from pyglet.app import cocoa

    loop: Any = pyglet.app.event_loop
    idle = loop.idle

    def idle_and_rest() -> float | None:
        seconds: float | None = idle()
        if system_loop._timer is not None:
            rest = LONGEST_REST if seconds is None else min(seconds, LONGEST_REST)
            with cocoa.AutoReleasePool():  # type: ignore[attr-defined]
                system_loop._timer.setFireDate_(cocoa.NSDate.dateWithTimeIntervalSinceNow_(rest))
        return seconds

    loop.idle = idle_and_rest
    try:
        yield
    finally:
        loop.idle = idle


def _close_when_windows_logs_out(window: Closable) -> None:
    """Windows ends the process once this message is answered, and pyglet does not pass it on."""

    def session_ends(message: int, ending: int, reason: int) -> int:
        if ending:  # another program may have stopped the log-out
            window.close()
        return 0

    if (handlers := getattr(window, "_event_handlers", None)) and hasattr(window, "_hwnd"):
        handlers[WM_ENDSESSION] = session_ends
