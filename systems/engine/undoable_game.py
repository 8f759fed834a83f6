"""What a round on the field and a game at the table share: a result, and moves to take back."""

from components.field import Result
from components.world import ROOT
from systems.engine.world import World


class UndoableGame:
    """A game kept in one world, which notes where each move starts so that it can be undone."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._marks: list[int] = []  # a subclass adds `world.mark()` before each move

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        return self.world.find(ROOT, Result)

    @property
    def depth(self) -> int:
        """How many times `undo` can be called."""
        return len(self._marks)

    def undo(self) -> None:
        """Take the last move back."""
        self.world.undo(self._marks.pop())

    def recover(self, depth: int) -> None:
        """Go back to an earlier `depth`, after an error in the middle of a move."""
        self.world.recover(self._marks[depth] if depth < self.depth else self.world.mark())
        del self._marks[depth:]
