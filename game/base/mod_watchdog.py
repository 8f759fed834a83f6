"""Stops a mod's code that does not return, and finds the line that it is stuck on.

A thread looks at the main thread's stack ten times a second, so the rules pay nothing for being
watched. It times one call from the game into a mod. A long search is many short calls, and is never
blamed. `game/mods/guards.py` has the mod's own loops ask whether they must stop. Whatever is stuck
outside them, as in a library, is stopped by a signal's handler.
"""

import _thread
import signal
import sys
import threading
import time
from contextlib import suppress
from types import FrameType

from game.base.mod_errors import MOD, OUTLINE, ModStuckError, Where, place_of
from resources.words import say

LIMIT_SECONDS = 3.0  # for one call
TICK_SECONDS = 0.1
_REPEAT_SHARE = 0.1  # of the limit, for a function that has been stopped before
_OPENING_SHARE = 0.25  # of the limit, in which the lines that run are not blamed
_STOPPED = "__stopped__"  # a global of a mod's module: its functions that have been stopped
# What a second counts for inside these modules. Importing and drawing are slow through no fault of
# the mod's, and a debugger waits for its user.
_DISCOUNTS = {
    "importlib._bootstrap": 0.1,
    "resources.art": 0.1,
    "game.mods.drawings": 0.1,
    "bdb": 0.0,
}
_JOURNAL = "systems.engine.world"  # a write that was cut short could not be undone
# The game has no other use for these. Windows has only the second, and it is never really sent.
_SIGNAL = getattr(signal, "SIGURG", signal.SIGABRT)
_CAN_WAKE = hasattr(signal, "pthread_kill")


def _stack(frame: FrameType | None) -> list[FrameType]:
    """List a frame and its callers, outermost first."""
    frames = []
    while frame is not None:
        frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def _mod_frames(stack: list[FrameType]) -> list[FrameType]:
    return [frame for frame in stack if place_of(frame, 0)]


def _modules_called(stack: list[FrameType]) -> set[str]:
    """Name the modules that the innermost of a mod's frames has called into."""
    inside = stack[stack.index(_mod_frames(stack)[-1]) + 1 :]
    return {frame.f_globals.get("__name__", "") for frame in inside}


class TimedCall:
    """Adds up the time of one call from the game into a mod, from looks at the stack."""

    def __init__(self, stack: list[FrameType]) -> None:
        # Each of the mod's frames that was there at every look, and the lines that it was seen on.
        self._lines = {frame: {frame.f_lineno} for frame in _mod_frames(stack)}
        self.frame = next(iter(self._lines))
        self.seconds = 0.0
        self.verdict: ModStuckError | None = None
        self._spot = (stack[-1], stack[-1].f_lasti)

    def look(self, stack: list[FrameType], worked: float, passed: float) -> None:
        """Count the processor's time since the last look, or one tick if the call only waited.

        The time that `passed` is never counted, since the machine may have been busy or asleep.
        """
        # A line that ran only at the start of the call is no part of the loop that never ends.
        settled = self.seconds >= self._limit * _OPENING_SHARE
        self._lines = {
            frame: {frame.f_lineno} | (self._lines[frame] if settled else set())
            for frame in stack
            if frame in self._lines
        }
        before, self._spot = self._spot, (stack[-1], stack[-1].f_lasti)
        blocked = before == self._spot and worked < TICK_SECONDS / 20
        waiting = blocked or stack[-1].f_code is interruptible_sleep.__code__
        share = min((_DISCOUNTS.get(name, 1) for name in _modules_called(stack)), default=1)
        self.seconds += share * (TICK_SECONDS if waiting else min(worked, passed))

    def note(self, frame: FrameType) -> None:
        """Note a line that has run, which a look could easily miss."""
        self._lines.get(frame, set()).add(frame.f_lineno)

    @property
    def repeated(self) -> bool:
        return self.frame.f_code in self.frame.f_globals.get(_STOPPED, ())

    @property
    def _limit(self) -> float:
        return LIMIT_SECONDS * (_REPEAT_SHARE if self.repeated else 1)

    @property
    def is_overdue(self) -> bool:
        return self.seconds >= self._limit

    def fault(self) -> ModStuckError:
        """Blame the innermost function that never returned, at the `while` that it never left."""
        frame, seen = next(reversed(self._lines.items()))
        lines = [line for line in seen.copy() if line] or [frame.f_code.co_firstlineno]
        loops = frame.f_globals[OUTLINE].while_loops
        around = [first for first, last in loops if first <= min(lines) and max(lines) <= last]
        where = Where(
            frame.f_globals[MOD], frame.f_code.co_filename, max(around, default=min(lines))
        )
        return ModStuckError(where, say("mod_error.stuck"))


class Watchdog:
    """Watches the main thread, which owns every world, for as long as any mod is running."""

    def __init__(self) -> None:
        # The call that is out of time, if there is one. Every loop in a mod tests this list. For
        # one tick the loops only report themselves, which shows the one that is endless.
        self.overdue: list[TimedCall] = []
        self.unreported: list[ModStuckError] = []  # the first stop of each function
        self._resting: threading.Event | None = None

    def watch(self) -> None:
        """Begin to watch, unless that has begun."""
        if self._resting is None:
            with suppress(ValueError):  # only the main thread may set a handler
                signal.signal(_SIGNAL, self._interrupted)
            self._resting = threading.Event()
            arguments = (self._resting,)
            threading.Thread(target=self._run, args=arguments, name="mods", daemon=True).start()

    def rest(self) -> None:
        """End the thread, since no mod is on."""
        if self._resting is not None:
            self._resting.set()
            self._resting = None
            self.overdue.clear()

    def halt(self) -> bool:
        """Raise if the caller is part of the call that must stop. Otherwise return True."""
        caller = sys._getframe(1)
        for call in self.overdue[:]:
            if call.verdict is None:
                call.note(caller)
            elif call.frame in _stack(caller):
                raise call.verdict.with_traceback(None)
        return True

    def _interrupted(self, number: int, frame: FrameType | None) -> None:
        stack = _stack(frame)
        if _mod_frames(stack) and _JOURNAL not in _modules_called(stack):
            self.halt()

    def _run(self, resting: threading.Event) -> None:
        main = threading.main_thread().ident or 0
        call: TimedCall | None = None
        worked, now = time.process_time(), time.monotonic()
        while not resting.wait(TICK_SECONDS):
            had_worked, then, worked, now = worked, now, time.process_time(), time.monotonic()
            stack = _stack(sys._current_frames().get(main))
            if call is None or call.frame not in stack:
                # With no mod in sight a call is kept, since a generator's frame comes and goes.
                if _mod_frames(stack) or (call and call.verdict):
                    call = TimedCall(stack) if _mod_frames(stack) else None
                self.overdue.clear()
            elif call.verdict is not None:
                self._interrupt(main)
            elif self.overdue:
                self._stop(call)
            else:
                call.look(stack, worked - had_worked, now - then)
                if call.is_overdue:
                    self.overdue.append(call)

    def _stop(self, call: TimedCall) -> None:
        fault = call.fault()
        if not call.repeated:
            call.frame.f_globals.setdefault(_STOPPED, set()).add(call.frame.f_code)
            self.unreported.append(fault)
        call.verdict = fault

    def _interrupt(self, main: int) -> None:
        """Run the handler in the main thread. A real signal also ends a wait in the system."""
        if _CAN_WAKE and sys.platform != "win32":
            signal.pthread_kill(main, _SIGNAL)
        else:
            _thread.interrupt_main(_SIGNAL)


WATCHDOG = Watchdog()


def interruptible_sleep(seconds: float) -> None:
    """Stand in for `time.sleep` in a mod, since nothing can end the real one on Windows."""
    while seconds > TICK_SECONDS:
        time.sleep(TICK_SECONDS)
        seconds -= TICK_SECONDS
        WATCHDOG.halt()
    time.sleep(seconds)
