"""The transposition table: what a search has learnt of each position, by the position's hash."""

import math
from operator import itemgetter

from components.actions import Action
from components.field import Progress
from components.world import At
from game.bots.field.evaluation import Evaluation, KnownStands
from game.bots.field.weights import WON, BotWeights
from systems.engine.position_hash import PositionHasher
from systems.field.core import CORE
from systems.field.round import Round

NEVER_SEARCHED = -999  # less than the depth of any search
_STEP = frozenset((At, Progress))  # the kinds of component that a quiet step writes
_kind_written = itemgetter(1)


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

    def __init__(self, round_: Round, me: int, evaluation: Evaluation, position_hash: int) -> None:
        self.hash, self.evaluation = position_hash, evaluation
        self.mover = round_.world.one(Progress).to_move
        self.quiet = not any(evaluation.prey.values())  # no leader is in danger
        self.final: float | None = None  # its worth, if the bot's round is over
        if self.mover is None or me not in evaluation.gangs:
            self.final = _final_worth(round_, evaluation, me)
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
            if worth > low or worth < self.at_least:
                self.at_least = worth
            if worth < high or worth > self.at_most:
                self.at_most = worth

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
            evaluation = Evaluation(round_.world, self._weights, self._stands)
            root = KnownPosition(round_, self._weights.seat, evaluation, self._hasher.start())
            self._roots[round_] = round_.world.stamp, root
        return root

    def reached(self, round_: Round, before: KnownPosition, mark: int) -> KnownPosition:
        """Return the entry of the present position. It was `before` at a mark of the journal."""
        world = round_.world
        position_hash = self._hasher.after(world, mark, before.hash)
        known = self._known.get(position_hash)
        if known is None:
            # With no mod, only a mushroom ever moves.
            written = map(_kind_written, world.writes(mark))
            only_moved = round_.rules is CORE and _STEP.issuperset(written)
            circumstances = before.evaluation.circumstances if only_moved else None
            evaluation = Evaluation(world, self._weights, self._stands, circumstances)
            known = KnownPosition(round_, self._weights.seat, evaluation, position_hash)
            self._known[position_hash] = known
        return known


def _final_worth(round_: Round, evaluation: Evaluation, me: int) -> float:
    """What the end of the bot's round is worth. A turn limit can leave several gangs standing."""
    result = round_.result
    if result is None or (len(evaluation.gangs) <= 1 and not result.co_winners):
        return evaluation.score
    return 0 if result.winner is None else WON * (1 if me in result.winners else -1)
