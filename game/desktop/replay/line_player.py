"""Plays a few turns on a board, one after another."""

from collections import deque
from collections.abc import Sequence

from components.views import View
from game.desktop.field.board_widget import BoardWidget
from game.review.playouts import ShownTurn

REST_SECONDS = 0.5  # before each turn
READING_SECONDS = 1.2  # more before the first, on a position that is new to the eye
LAST_SECONDS = 1.8  # for which the end stays in sight


class LinePlayer:
    """Animates a line with a rest before each turn, lingers on its end, and then lets go."""

    def __init__(self, board: BoardWidget) -> None:
        self._board = board
        self._turns: deque[ShownTurn] = deque()
        self._wait = 0.0
        self.name = ""  # of the line that is playing
        self.begun = False  # its first turn has started
        self.view: View | None = None  # what the board shows between its turns

    def start(self, name: str, turns: Sequence[ShownTurn]) -> None:
        self.stop()
        if turns:
            self.name, self.view, self._wait = name, turns[0].story.before, REST_SECONDS
            self._turns = deque(turns)

    def linger(self) -> None:
        self._wait += READING_SECONDS

    def stop(self) -> None:
        self._board.skip()
        self._board.stage.finish_effects()
        self._turns.clear()
        self.name, self.view, self.begun = "", None, False

    def update(self, seconds: float) -> None:
        if not self.name or self._board.busy:
            return
        self._wait -= seconds
        if self._wait <= 0 and self._turns:
            story, public = self._turns.popleft()
            self._board.show(story.before, live=False)
            self._board.perform(story, public, lambda: None)
            self.begun = True
            self.view, self._wait = story.after, REST_SECONDS if self._turns else LAST_SECONDS
        elif self._wait <= 0:
            self.stop()
