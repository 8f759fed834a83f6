"""A review as far as it has got, and what should be worked out next."""

import math
from collections import Counter
from statistics import fmean, harmonic_mean

from game.base.background_worker import Worker
from game.base.errors import BadInputError
from game.bots.field.judging import MoveVerdict
from game.formats.field.replays import FieldReplay
from game.review.jobs import Chances, ReviewedMove, chances_after, review_move
from game.rounds.moves import DRAW, DUSK_CALLED, RESIGN
from resources.words import say

MARKED = (MoveVerdict.MISTAKE, MoveVerdict.BLUNDER, MoveVerdict.UNLUCKY)
SEARCHES_A_JOB = 16  # for the graph, which needs one for each gang at each turn
FALL_OFF = 6  # a move's accuracy halves with each 12 points of winning chance that it loses
LEAST_ACCURACY = 0.05  # or else one blunder would bring the harmonic mean to nothing


class RoundReview:
    """Gathers a round's winning chances and verdicts, one small job at a time.

    A turn is known here by the number of turns before it.
    """

    def __init__(self, replay: FieldReplay) -> None:
        """Play the replay through the rules, which may refuse it."""
        if not replay.over:
            raise BadInputError(say("bad_save.not_over"))
        self.replay, self.history = replay, replay.history()
        self.movers = {
            turn: gang
            for turn, written in enumerate(self.history.moves)
            if (gang := self.history.starts[turn].to_move) is not None and _is_action(written)
        }
        self.moves: dict[int, ReviewedMove] = {}
        self.chances: list[Chances] = []  # before the first turn, and then after each
        self._points = len(replay.moves) + 1 if replay.moves else 0
        self._job: int | range | None = None  # a turn to judge, or some points of the graph

    @property
    def done(self) -> bool:
        return len(self.moves) == len(self.movers) and len(self.chances) == self._points

    def advance(self, worker: Worker, seconds: float, turn: int = 0, gang: int = 0) -> bool:
        """Ask again every frame. Returns whether there is news. `turn` and `gang` come first."""
        if self.done:
            return False
        if self._job is None:
            self._job = self._next_job(turn, gang)
        if isinstance(self._job, range):
            if (points := worker.ask(seconds, chances_after, self.replay, self._job)) is None:
                return False
            gangs = len(self.replay.players)
            for point in points:
                before = self.chances[-1] if self.chances else (1 / gangs,) * gangs
                self.chances.append(point or before)
            self._carry_gains_back()
        elif not self.judge(worker, seconds, self._job):
            return False
        self._job = None
        return True

    def judge(self, worker: Worker, seconds: float, turn: int) -> bool:
        """Ask for one turn's verdict. Returns whether it has come."""
        if (move := worker.ask(seconds, review_move, self.replay, turn)) is not None:
            self.moves[turn] = move
        return move is not None

    def judged_all(self, gang: int) -> bool:
        return all(turn in self.moves for turn, mover in self.movers.items() if mover == gang)

    def tally(self, gang: int) -> Counter[MoveVerdict]:
        return Counter(it.verdict for it in self.moves.values() if it.gang == gang and it.verdict)

    def marked(self, gang: int) -> dict[int, MoveVerdict]:
        """Return a gang's mistakes, blunders and unlucky moves so far, in order of their turns."""
        its = ((turn, it.verdict) for turn, it in sorted(self.moves.items()) if it.gang == gang)
        return {turn: verdict for turn, verdict in its if verdict and verdict in MARKED}

    def accuracy(self, gang: int) -> float | None:
        """Return a gang's accuracy from 0 to 1, over those of its moves that have been judged.

        The harmonic mean is in it so that a run of quiet moves cannot hide a blunder.
        """
        losses = [
            it.judgement.loss for it in self.moves.values() if it.gang == gang and it.judgement
        ]
        each = sorted(max(LEAST_ACCURACY, math.exp(-FALL_OFF * loss)) for loss in losses)
        return (fmean(each) + harmonic_mean(each)) / 2 if each else None

    def _carry_gains_back(self) -> None:
        """What a move wins was there to be won, though the graph's short search did not see it.

        So a drop shows at the move that allowed it, and not at the move that punished it.
        """
        chances = self.chances
        for turn in reversed(range(len(chances) - 1)):
            mover = self.movers.get(turn)
            if mover is not None and chances[turn + 1][mover] > chances[turn][mover]:
                chances[turn] = chances[turn + 1]

    def _next_job(self, turn: int, gang: int) -> int | range:
        """The graph comes before most verdicts, since its drops show where the mistakes may be."""
        # Its start comes first of all, since that is quick and a verdict may not be.
        if self.chances and turn in self.movers and turn not in self.moves:
            return turn
        if (known := len(self.chances)) < self._points:
            return range(
                known, min(self._points, known + SEARCHES_A_JOB // len(self.replay.players))
            )

        def urgency(turn: int) -> tuple[bool, float]:
            mover = self.movers[turn]
            lap = self.chances[turn : turn + 2 + len(self.replay.players)]
            before, *later = (point[mover] for point in lap)
            # A drop at the move itself counts twice, and one at the mover's next counts once.
            return mover == gang, (before - later[0]) + (before - min(later))

        return max((turn for turn in self.movers if turn not in self.moves), key=urgency)


def _is_action(written: str) -> bool:
    return written not in (DRAW, DUSK_CALLED) and written.partition(" ")[0] != RESIGN
