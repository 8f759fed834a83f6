"""Plays one game for a check, following a mod's code as it runs."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from game.base.mod_errors import ModError, Where, blame, suspects
from game.conformance.subject import Subject
from game.conformance.tracing import Trace

LONGEST_WALK = 400


def _verb(move: object) -> str:
    """Return the kind of a move on the field. Answers at the table are all of one kind."""
    return getattr(move, "verb", "")


class CheckedGame:
    """Plays one game for a check, and traces a mod's code so that a failure can name its line."""

    def __init__(self, subject: Subject, players: int, seed: int) -> None:
        self.subject, self.players, self.seed = subject, players, seed
        self.luck, self.trace = Random(seed), Trace()
        self.game = self.new()

    def new(self) -> Any:
        return self.traced(partial(self.subject.new, self.players, self.seed), noting=True)

    def traced(self, call: Callable[[], Any], *, noting: bool = False) -> Any:
        """Make a call while following the mods' code.

        An error in the game's own code is put down to the mod's line that last had an effect.
        """
        if not self.subject.mods:
            return call()
        self.trace = Trace(noting=noting)
        try:
            with self.trace.following():
                return call()
        except (Exception, SystemExit) as error:
            raise blame(error, self._where(self.trace.last_effect())) from error

    def fail(self, cause: str, where: Where | None) -> ModError:
        """Make the error for a broken promise, which says how to meet it again."""
        seen = f"{self.subject.name}, {self.players} players, seed {self.seed}"
        return ModError(self._where(where), f"{cause} ({seen}, move {self.game.depth + 1})")

    def outcome(self, game: Any, move: Any, *, watched: bool = False) -> tuple[object, Trace]:
        """Play a move, and return the position and the moves that it leads to, with its trace."""

        def play() -> object:
            if watched:
                self.subject.play(game, move)
            else:
                game.push(move)
            return game.position(), list(self.subject.moves(game))

        return self.traced(play, noting=True), self.trace

    def agree(self, one: tuple[object, Trace], other: tuple[object, Trace], cause: str) -> None:
        """Fail unless two outcomes are equal, naming the line at which their traces part."""
        if one[0] != other[0]:
            raise self.fail(cause, one[1].divergence(other[1]))

    def offers(self, game: Any) -> tuple[Sequence[Any], Trace]:
        """Return the moves on offer, with the trace of finding them."""
        return self.traced(lambda: list(self.subject.moves(game)), noting=True), self.trace

    def walk(self) -> Iterator[Any]:
        """Yield random moves, for the check to play. Every kind of move is as likely as another."""
        while self.game.depth < LONGEST_WALK and (moves := self.offers(self.game)[0]):
            if len(set(map(str, moves))) < len(moves):
                raise self.fail("two moves on offer are written alike", self.trace.last_effect())
            verbs = {_verb(move) for move in moves} - {"pass"}
            verb = self.luck.choice(sorted(verbs) or ["pass"])
            yield self.luck.choice([move for move in moves if _verb(move) == verb])

    def _where(self, where: Where | None) -> Where:
        return where or suspects(self.subject.mods)
