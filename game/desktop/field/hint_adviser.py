"""Asks the hard bot for a hint."""

from collections.abc import Callable, Iterator

from components.actions import Action
from components.world import PUBLIC
from game.base.background_worker import BackgroundWorker
from game.bots.field.hints import hint
from game.rounds.history import RoundHistory
from game.rounds.notes import Note, action_name
from resources.words import catalogue, say


class HintAdviser:
    """Has a hint worked out in the background, calls `found` with its move, and explains it."""

    def __init__(
        self,
        worker: BackgroundWorker,
        history: RoundHistory,
        seed: str,
        found: Callable[[Action], object],
    ) -> None:
        self._worker, self._history, self._seed, self._found = worker, history, seed, found
        self._waiting = False
        self._words = ""
        self.move: Action | None = None  # what the hint on show suggests
        self._worded_by = catalogue()

    def ask(self) -> None:
        self._waiting, self._words, self.move = True, "", None

    def forget(self) -> None:
        self._waiting, self._words, self.move = False, "", None

    def update(self, seconds: float) -> None:
        if self._words and self._worded_by is not catalogue():
            self.ask()  # the same seed gives the same hint, in the new language
        if not self._waiting:
            return
        history = self._history
        memory = history.recall(history.view(PUBLIC).to_move or 0, self._worker, seconds)
        if memory is None:
            return
        answer = self._worker.ask(seconds, hint, memory, self._seed, history.options, history.mods)
        if answer is not None:
            action, reason = answer
            self._waiting, self._worded_by, self.move = False, catalogue(), action
            self._words = say("hint.line", action=action_name(memory.view, action), reason=reason)
            self._found(action)

    def notes(self) -> Iterator[Note]:
        """A hint rests on the mover's secrets, so show this only in the mover's own view."""
        if self._waiting or self._words:
            yield Note(say("hint.title"), self._words or say("hint.waiting"), urgent=True)
