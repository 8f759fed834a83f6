"""Gives the scenes that have a board their `arena` back."""

from typing import Any


class WithArena:
    """A scene's `arena` is its `board`, with the old way of drawing."""

    # The imports are local, as `field_board` imports the scenes that this class is joined to.

    @property
    def arena(self: Any) -> Any:
        from game.compat.field_board import arena_of

        board, arena = vars(self).get("_board_and_arena", (None, None))
        if board is not self.board:
            arena = arena_of(self, self.board)
            self._board_and_arena = (self.board, arena)
        return arena

    @arena.setter
    def arena(self: Any, arena: Any) -> None:
        from game.compat.field_board import ArenaAsBoard

        self.board = ArenaAsBoard(arena)
        self._board_and_arena = (self.board, arena)
