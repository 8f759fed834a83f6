"""Gives undo and redo to something that is replaced whole at each change."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
DEEPEST = 200


class UndoHistory(Generic[T]):
    """Holds the present state of something being edited, with those before and after it."""

    def __init__(self, first: T, keep: Callable[[T], object]) -> None:
        """`keep` is told of every new state, so a crash loses none."""
        self.now, self._keep = first, keep
        self.past: list[T] = []
        self.future: list[T] = []

    def change(self, new: T) -> None:
        if new != self.now:
            self.past, self.future = [*self.past[-DEEPEST:], self.now], []
            self._move_to(new)

    def adopt(self, new: T) -> None:
        """Go on from a state that is stored already, such as an edit made by hand."""
        if new != self.now:
            self.past, self.future, self.now = [*self.past[-DEEPEST:], self.now], [], new

    def undo(self) -> None:
        self.future.append(self.now)
        self._move_to(self.past.pop())

    def redo(self) -> None:
        self.past.append(self.now)
        self._move_to(self.future.pop())

    def _move_to(self, state: T) -> None:
        self.now = state
        self._keep(state)
