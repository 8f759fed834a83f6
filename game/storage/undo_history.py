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
        self.usable: Callable[[T], bool] = lambda state: True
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

    def bookmark(self) -> Callable[[], None]:
        """Return a way back to the present, which forgets every change made in between."""
        now, past, future = self.now, [*self.past], [*self.future]

        def restore() -> None:
            self.past, self.future = past, future
            if now != self.now:
                self._move_to(now)

        return restore

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, ahead: list[T], behind: list[T]) -> None:
        """Go to the nearest state that can be used. Those that cannot stay where they are."""
        for place in reversed(range(len(ahead))):
            if self.usable(ahead[place]):
                behind.append(self.now)
                self._move_to(ahead.pop(place))
                return

    def _move_to(self, state: T) -> None:
        self.now = state
        self._keep(state)
