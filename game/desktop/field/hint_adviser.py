"""Asks the hard bot for a hint, and points at its move."""

from collections.abc import Iterator

from components.world import PUBLIC
from game.bots.field.hints import hint
from game.desktop.core.app import App
from game.desktop.field.board_widget import BoardWidget
from game.rounds.notes import Note, action_name
from resources.words import say


class HintAdviser:
    def __init__(self, app: App, board: BoardWidget) -> None:
        self._app, self._board = app, board
        self._waiting = False
        self._words = ""

    def ask(self) -> None:
        """A hint rests on the mover's secrets, so it opens their view."""
        self._app.games.party.look(True)
        self._waiting, self._words = True, say("hint.waiting")

    def forget(self) -> None:
        self._waiting, self._words = False, ""

    def update(self, seconds: float) -> None:
        evening, bout = self._app.games.party, self._board.bout
        if not self._waiting:
            return
        memory = bout.memory(bout.view(PUBLIC).to_move or 0)
        question = (memory, evening.session.round_name, bout.options, bout.mods)
        if answer := self._app.worker.ask(seconds, hint, *question):
            action, reason = answer
            self._board.show(bout.view(evening.viewer), evening.actions())
            self._board.point_out(action)
            self._waiting = False
            self._words = say("hint.line", action=action_name(memory.view, action), reason=reason)
            self._app.request_redraw()

    def notes(self) -> Iterator[Note]:
        if (
            self._words
            and self._board.picker.actions
            and self._app.games.party.viewer is not PUBLIC
        ):
            yield Note(say("hint.title"), self._words, urgent=True)
