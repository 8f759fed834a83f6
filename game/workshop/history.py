"""Undo and redo for something that is replaced whole at each change."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
DEEPEST = 200


class UndoHistory(Generic[T]):
    def __init__(self, first: T, keep: Callable[[T], object]) -> None:
        """`keep` is told of every new state, so a crash loses none."""
        self.now, self._keep = first, keep
        self.past: list[T] = []
        self.future: list[T] = []

    def change(self, new: T) -> None:
        if new != self.now:
            self.past, self.future = [*self.past[-DEEPEST:], self.now], []
            self._become(new)

    def undo(self) -> None:
        self.future.append(self.now)
        self._become(self.past.pop())

    def redo(self) -> None:
        self.past.append(self.now)
        self._become(self.future.pop())

    def _become(self, state: T) -> None:
        self.now = state
        self._keep(state)
