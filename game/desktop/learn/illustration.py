"""A picture in the rulebook. It is a real position, and the real rules play it."""

from components.world import PUBLIC
from game.desktop.field.board_hooks import BoardHooks
from game.desktop.field.board_widget import BoardWidget
from game.desktop.learn.example_players import red_and_blue
from game.desktop.render.boxes import Box
from game.rounds.history import RoundHistory
from levels.rulebook import RulebookFigure

WAIT_SECONDS, LINGER_SECONDS = 2.6, 2.2  # before the move, and after it
_SIZE = Box(0, 0, 330, 330)


class Illustration:
    """Previews its move on a small board, plays it, and starts again."""

    def __init__(self, hooks: BoardHooks, figure: RulebookFigure) -> None:
        history = RoundHistory(figure.position)
        self._viewer = figure.viewer
        self._action = next((it for it in history.actions(0) if str(it) == figure.move), None)
        view = history.view(self._viewer)
        self.board = BoardWidget(hooks, history, view, red_and_blue(), box=_SIZE, coordinates=False)
        self.board.example = self._action
        self._still_for = 0.0

    def update(self, seconds: float) -> None:
        board, history = self.board, self.board.history
        board.update(seconds)
        self._still_for = 0 if board.busy else self._still_for + seconds
        if self._action and not history.turns and self._still_for > WAIT_SECONDS:
            turn = history.play(self._action, 0)
            board.example = None
            board.perform(turn[self._viewer], turn[PUBLIC], lambda: None)
        elif history.turns and self._still_for > LINGER_SECONDS:
            history.undo()
            board.example, self._still_for = self._action, 0
        board.show(history.view(self._viewer), live=False)
