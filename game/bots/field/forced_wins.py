"""Proves that a leader can be taken by force, with every secret known and no leader lost."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property

from components.actions import PASS, Action
from components.field import LEADER, Field, Leaders, Mushroom, Options, Role
from components.tiles import Mask, holds, without
from components.views import View
from game.bots.field.evaluation import Evaluation
from game.bots.field.plans import Plan
from game.bots.field.weights import PRIZE, BotWeights
from systems.field.geometry import around
from systems.field.round import Round

_PLAIN = Options()


class ForcedWinSearch:
    """Searches for ways in which `hunter` is sure to take a leader, under the plain rules.

    With more than two gangs, it is right only about a single move.
    """

    def __init__(self, position: View, hunter: int, options: Options = _PLAIN) -> None:
        self.round = Round(position, options)
        self._hunter = hunter
        self._start = self._leaders()
        self._only_by_touch = position.dusk is None and len(position.gangs) == 2
        # What worked last, by the moves left. It usually works again, so it is tried first.
        self._last_win: dict[int, Action] = {}
        self._last_escape: dict[int, Action] = {}

    def solutions(self, moves: int, *, thorough: bool) -> Iterator[Action]:
        """First moves that succeed within `moves`, against every reply.

        Unless it is `thorough`, it follows only threats: what it finds is proved, but it may miss
        a win that starts quietly.
        """
        tries = self.round.actions() if moves > 1 else self._possible_kills()
        return (move for move in tries if self.works(move, moves, thorough=thorough))

    def works(self, move: Action, moves: int, *, thorough: bool = True) -> bool:
        """Whether the hunter's move succeeds within `moves`, of which it is the first."""
        self.round.push(move)
        works = self.outcome()
        if works is None:
            hopeful = moves > 1 and (thorough or self.threatening())
            works = hopeful and self.escape(moves - 1, thorough=thorough) is None
        self.round.undo()
        return works

    def solution(self, moves: int, *, thorough: bool = True) -> Action | None:
        """Any one move that succeeds within `moves`. It looks for the quicker ones first."""
        for within in range(1, moves + 1):
            last = self._last_win.get(within)
            if last and last in self.round.actions() and self.works(last, within, thorough=False):
                return last
            if found := next(self.solutions(within, thorough=False), None):
                self._last_win[within] = found
                return found
        return next(self.solutions(moves, thorough=True), None) if thorough and moves > 1 else None

    def escape(self, moves: int, *, thorough: bool) -> Action | None:
        """A reply after which the hunter cannot succeed within `moves`."""
        last, prey = self._last_escape.get(moves), self._prey()
        replies = self.round.actions()
        replies.sort(key=lambda it: (it != last, it.origin is None or not holds(prey, it.origin)))
        return self._escape_among(replies, moves, thorough)

    def strongest_reply(self, moves: int) -> tuple[Action, ...]:
        """The reply that escapes the hunter's `moves` if any does, or else holds out longest."""
        replies = self.ranked()
        escapes = (self._escape_among(replies, within, True) for within in range(moves, 0, -1))
        return (next(filter(None, escapes), replies[0]),)

    def threatening(self) -> bool:
        """Whether the hunter could take a leader with its next move, if the enemy did nothing."""
        if self.round.to_move == self._hunter:
            return self.solution(1) is not None
        return self._escape_among([PASS], 1, False) is None

    def outcome(self) -> bool | None:
        """None until a leader falls or the round ends, and then whether the hunter succeeded."""
        now = self._leaders()
        if now == self._start:
            return False if self.round.to_move is None else None
        return now[self._hunter] == self._start[self._hunter]

    def ranked(self, above: float = -math.inf) -> list[Action]:
        """The mover's actions that are rated above a floor, with the best first."""
        evaluation = Evaluation(self.round.world, self._weights)
        ranked = evaluation.ranked(self.round.to_move or 0, self.round.actions())
        return [move for promise, move in ranked if promise > above]

    @cached_property
    def _weights(self) -> BotWeights:
        return BotWeights(self._hunter, PRIZE, 0, Plan(self.round.world, self._hunter))

    def _escape_among(self, replies: Iterable[Action], moves: int, thorough: bool) -> Action | None:
        for reply in replies:
            self.round.push(reply)
            caught = self.outcome()
            if caught is None:
                caught = self.solution(moves, thorough=thorough) is not None
            self.round.undo()
            if not caught:
                if reply != PASS:
                    self._last_escape[moves] = reply
                return reply
        return None

    def _leaders(self) -> list[int]:
        world = self.round.world
        return [world.get(gang, Leaders).left for gang in world.one(Field).gangs]

    def _prey(self) -> Mask:
        layers = self.round.world.layers
        return without(layers[Role].by[LEADER], layers[Mushroom].by[self._hunter])

    def _possible_kills(self) -> list[Action]:
        """A leader dies only beside an enemy, so one must be there already or must arrive."""
        actions, beside = self.round.actions(), around(self._prey())
        if not self._only_by_touch or beside & self.round.world.layers[Mushroom].by[self._hunter]:
            return actions
        return [it for it in actions if it.target is not None and holds(beside, it.target)]


def most_promising(round_: Round) -> Action:
    """The move that looks best for the mover at a glance."""
    return ForcedWinSearch(round_.position(), round_.to_move or 0, round_.options).ranked()[0]
