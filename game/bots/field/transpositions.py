"""The transposition table: what a search has learnt of each position, by the position's hash."""

import math

from components.actions import Action
from game.bots.field.evaluation import Evaluation, KnownStands
from game.bots.field.weights import WON, BotWeights
from systems.engine.position_hash import PositionHasher
from systems.field.round import Round

NEVER_SEARCHED = -999  # less than the depth of any search


class KnownPosition:
    """Keeps what has been worked out about one position, so that nothing is worked out twice."""

    __slots__ = (
        "actions",
        "after",
        "at_least",
        "at_most",
        "best",
        "depth",
        "evaluation",
        "final",
        "hash",
        "mover",
        "quiet",
    )

    def __init__(
        self, round_: Round, weights: BotWeights, position_hash: int, stands: KnownStands
    ) -> None:
        self.hash, self.mover = position_hash, round_.to_move
        self.evaluation = Evaluation(round_.world, weights, stands)
        self.quiet = not any(self.evaluation.prey.values())  # no leader is in danger
        self.final: float | None = None  # its worth, if the bot's round is over
        if self.mover is None or weights.seat not in self.evaluation.gangs:
            self.final = _final_worth(round_, self.evaluation, weights.seat)
        self.actions: list[Action] | None = None  # the legal ones, once they have been listed
        self.after: dict[Action, KnownPosition] = {}
        # The deepest search from here found its worth to lie within these bounds.
        self.depth, self.at_least, self.at_most = NEVER_SEARCHED, -math.inf, math.inf
        self.best: Action | None = None

    def learn(self, depth: int, worth: float, low: float, high: float) -> None:
        """Note a search's result, which is only a bound if it is not between `low` and `high`."""
        if depth > self.depth:
            self.depth, self.at_least, self.at_most = depth, -math.inf, math.inf
        if depth == self.depth:
            self.at_least = worth if worth > low else min(self.at_least, worth)
            self.at_most = worth if worth < high else max(self.at_most, worth)

    def recall(self, depth: int, low: float, high: float) -> float | None:
        """Return what an earlier search found, if that is as good as searching again."""
        if depth > self.depth:
            return None
        if self.at_least >= high or self.at_least == self.at_most:
            return self.at_least
        return self.at_most if self.at_most <= low else None


class TranspositionTable:
    """Finds the entry of a position, however the search came to it."""

    def __init__(self, weights: BotWeights) -> None:
        self._weights, self._hasher = weights, PositionHasher()
        self._known: dict[int, KnownPosition] = {}
        self._stands: KnownStands = {}
        self._roots: dict[Round, tuple[object, KnownPosition]] = {}

    def root(self, round_: Round) -> KnownPosition:
        """Return the entry of the position from which a search starts."""
        stamp, root = self._roots.get(round_, (None, None))
        if root is None or stamp is not round_.world.stamp:
            root = KnownPosition(round_, self._weights, self._hasher.start(), self._stands)
            self._roots[round_] = round_.world.stamp, root
        return root

    def reached(self, round_: Round, before: KnownPosition, mark: int) -> KnownPosition:
        """Return the entry of the present position. It was `before` at a mark of the journal."""
        position_hash = self._hasher.after(round_.world, mark, before.hash)
        known = self._known.get(position_hash)
        if known is None:
            known = KnownPosition(round_, self._weights, position_hash, self._stands)
            self._known[position_hash] = known
        return known


def _final_worth(round_: Round, evaluation: Evaluation, me: int) -> float:
    """What the end of the bot's round is worth. A turn limit can leave several gangs standing."""
    result = round_.result
    if result is None or (len(evaluation.gangs) <= 1 and not result.co_winners):
        return evaluation.score
    return 0 if result.winner is None else WON * (1 if me in result.winners else -1)
