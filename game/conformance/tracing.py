"""Follows a mod's code line by line, to say where two runs of one move part ways."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from components.world import Census
from game.base.mod_errors import MOD, ModStuckError, Where, place_of
from systems.engine.world import World
from systems.field.rules import Turn
from systems.table.language import Now

MOST_LINES = 3_000_000  # in one move
MOST_NOTED = 5000


class Trace:
    """Follows the lines that a mod runs, and stops an endless loop.

    If it is `noting`, it also records what had changed in the world before each line.
    """

    def __init__(self, *, noting: bool = False) -> None:
        self._noting, self._lines = noting, 0
        self._world: World | None = None  # the last that the mod was given
        self._turn: Turn | None = None
        self._mark = 0
        self.steps: list[tuple[Where | None, object]] = []  # a line, and the effects before it

    @contextmanager
    def following(self) -> Iterator[None]:
        """Trace the mods' code inside this block."""
        earlier, self._lines = sys.gettrace(), 0
        sys.settrace(self._enter)
        try:
            yield
        finally:
            sys.settrace(earlier)

    def divergence(self, other: "Trace") -> Where | None:
        """Find the last line that both traces ran with the same effects before it."""
        last = None
        for mine, theirs in zip(self.steps, other.steps, strict=False):
            if mine != theirs:
                break
            last = mine[0]
        return last or self.last_effect()

    def last_effect(self) -> Where | None:
        """Find the last line that changed anything, or else the last that ran."""
        pairs = reversed(list(zip(self.steps, self.steps[1:], strict=False)))
        changed = (one[0] for one, then in pairs if one[1] != then[1])
        return next(changed, self.steps[-1][0] if self.steps else None)

    def _enter(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any] | None:
        return self._line if MOD in frame.f_globals and place_of(frame, 0) else None

    def _line(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
        self._lines += 1
        if self._lines > MOST_LINES and (where := place_of(frame, frame.f_lineno)):
            raise ModStuckError(where, "it loops here and never ends, so it was stopped")
        if self._noting and len(self.steps) < MOST_NOTED:
            self.steps.append((place_of(frame, frame.f_lineno), self._effects(frame)))
        return self._line

    def _effects(self, frame: FrameType) -> object:
        """Return all that has been written so far to the world and the turn that a frame holds."""
        for value in frame.f_locals.values():
            world = value.world if isinstance(value, Now) else value
            if isinstance(world, World) and world is not self._world:
                self._world, self._mark = world, world.mark()
            elif isinstance(value, Turn):
                self._turn = value
        written = self._world.written(self._mark) if self._world else []
        turn = self._turn
        scratch = turn and (dict(turn.doomed), list(turn.events), turn.groups)
        return [pair for pair in written if pair[0] is not Census], scratch
