"""Proves that a leader can be taken by force, with every secret known and no leader lost."""

import itertools
import math
from collections.abc import Iterator

from components.actions import Action
from components.field import Field, Leaders, Options
from components.views import View
from game.bots.field.evaluation import Evaluation
from game.bots.field.plans import Plan
from game.bots.field.weights import PRIZE, BotWeights
from systems.field.round import Round


class ForcedWinSearch:
    """Searches a position of two gangs for ways in which `hunter` is sure to take a leader."""

    def __init__(self, position: View, hunter: int) -> None:
        self.round = Round(position, Options())
        self._hunter = hunter
        self._start = self._leaders()
        self._weights = BotWeights(hunter, PRIZE, 0, Plan(self.round.world, hunter))

    def solutions(self, moves: int, *, thorough: bool) -> Iterator[Action]:
        """First moves that succeed within `moves`, against every reply.

        Unless it is `thorough`, it tries only threats and likely kills: what it finds is proved,
        but it may miss something.
        """
        for move in self._tries(moves, thorough):
            self.round.push(move)
            works = self._outcome()
            if works is None:
                hopeful = moves > 1 and (thorough or self.threatening())
                works = bool(hopeful) and self.escape(moves - 1, thorough=thorough) is None
            self.round.undo()
            if works:
                yield move

    def escape(self, moves: int, *, thorough: bool) -> Action | None:
        """A reply after which the hunter cannot succeed within `moves`."""
        for reply in self.ranked():
            self.round.push(reply)
            caught = self._outcome()
            if caught is None:
                caught = any(self.solutions(moves, thorough=False))
                caught = caught or (thorough and any(self.solutions(moves, thorough=True)))
            self.round.undo()
            if not caught:
                return reply
        return None

    def threatening(self) -> bool:
        """Whether the hunter looks able to take a leader with its next move."""
        return bool(self._evaluation().prey[self._hunter])

    def _outcome(self) -> bool | None:
        """None until a leader falls, and then whether the hunter has kept all its own."""
        now = self._leaders()
        return None if now == self._start else now[self._hunter] == self._start[self._hunter]

    def _leaders(self) -> list[int]:
        world = self.round.world
        return [world.get(gang, Leaders).left for gang in world.one(Field).gangs]

    def _evaluation(self) -> Evaluation:
        return Evaluation(self.round.world, self._weights)

    def ranked(self, above: float = -math.inf) -> list[Action]:
        """The mover's actions that are rated above a floor, with the best first."""
        ranked = self._evaluation().ranked(self.round.to_move or 0, self.round.actions())
        return [move for promise, move in ranked if promise > above]

    def _tries(self, moves: int, thorough: bool) -> list[Action]:
        return (
            self.round.actions() if thorough else self.ranked(-math.inf if moves > 1 else PRIZE / 2)
        )


def best_defence(position: View, moves_left: int) -> Action:
    """The reply that escapes if any does, and otherwise holds out longest."""
    search = ForcedWinSearch(position, 1 - (position.to_move or 0))
    escapes = (search.escape(moves, thorough=True) for moves in range(moves_left, 0, -1))
    return next(filter(None, escapes), None) or search.round.actions()[0]


def way_on(position: View, moves_left: int) -> tuple[Action, ...]:
    """A move that still succeeds, if there is one."""
    search = ForcedWinSearch(position, position.to_move or 0)
    searches = (search.solutions(moves_left, thorough=thorough) for thorough in (False, True))
    return tuple(itertools.islice(itertools.chain(*searches), 1))
