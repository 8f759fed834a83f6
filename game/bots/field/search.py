"""Alpha-beta search on the real engine. Its budget is in positions, so it ignores the clock."""

import math
from collections.abc import Sequence

from components.actions import PASS, Action
from components.field import Mushroom
from game.bots.field.evaluation import PRIZE, WON, BotWeights, Evaluation
from systems.field.geometry import around
from systems.field.round import Round

PATIENCE = 0.97  # a gain is worth this much a move later, so a bot takes it now
BEAMS = (1, 3, 5, 6, 7)  # moves tried, by the depth still to go
DISASTER = 350  # while every move tried loses this much, the rest are tried too


class BudgetSpentError(Exception):
    """The search has looked at as many positions as it may."""


class Search:
    """Works out what actions are worth to a bot, by playing on from them and undoing."""

    def __init__(self, weights: BotWeights, budget: float, chase: int) -> None:
        """Threats to a leader are followed for `chase` moves past the depth asked for."""
        self._weights, self._chase = weights, chase
        self.left = budget
        self._ranked: dict[tuple[object, ...], list[tuple[float, Action]]] = {}
        self._rescues: dict[tuple[int, int], Action] = {}  # what last worked, by gang and depth

    def value(self, round_: Round, action: Action, depth: int, low: float, high: float) -> float:
        """What an action is worth to the bot, or else a bound outside `low` and `high`."""
        self.left -= 1
        if self.left < 0:
            raise BudgetSpentError
        round_.push(action)
        try:
            return self._position(round_, depth, low, high)
        finally:
            round_.undo()

    def _position(self, round_: Round, depth: int, low: float, high: float) -> float:
        me, mover = self._weights.seat, round_.to_move
        evaluation = Evaluation(round_.world, self._weights)
        if mover is None or me not in evaluation.gangs:
            return _finished(round_, evaluation, me)
        sign = 1 if mover == me else -1
        if depth <= 0 and (depth <= -self._chase or not any(evaluation.prey.values())):
            return evaluation.score + sign * PRIZE / 3 * bool(
                evaluation.prey[mover] and self._chase
            )
        now = (1 - PATIENCE) * evaluation.score
        low, high = (low - now) / PATIENCE, (high - now) / PATIENCE
        moves, beam, best = self._choices(round_, evaluation, mover, depth)
        # The enemies' turns together count as one level of depth.
        deeper = depth - (mover == me or evaluation.gangs[evaluation.gangs.index(me) - 1] == mover)
        for number, move in enumerate(moves):
            low, high = (max(low, best), high) if sign > 0 else (low, min(high, -best))
            if low >= high or (number >= beam and best > sign * evaluation.score - DISASTER):
                break
            value = sign * self.value(round_, move, deeper, low, high)
            if value > best:
                best = value
                if number:
                    self._rescues[mover, depth] = move
        return now + PATIENCE * sign * best

    def _choices(
        self, round_: Round, evaluation: Evaluation, mover: int, depth: int
    ) -> tuple[Sequence[Action], int, float]:
        """The moves in order, how many to try, and what the mover is sure of without any."""
        me, by = self._weights.seat, round_.world.layers[Mushroom].by
        hunted = any(prey & by[mover] for prey in evaluation.prey.values())
        if not (hunted or evaluation.prey[mover]):
            bystander = len(evaluation.gangs) > 2 and not around(around(around(by[mover]))) & by[me]
            if depth <= 0 or (bystander and mover != me):
                return (PASS,), 1, -math.inf
        actions = round_.actions()
        striking = depth <= 0 and not hunted
        if striking:
            near = around(around(around(evaluation.prey[mover])))
            # The shift is `holds(near, move.target)`, without the cost of a call.
            actions = [
                move for move in actions if move.target is not None and near >> move.target & 1
            ]
        key = (evaluation.score, round_.world.layers[Mushroom].all, *actions)
        if (ranked := self._ranked.get(key)) is None:
            ranked = self._ranked[key] = evaluation.ranked(mover, actions)
        kills = sum(promise > PRIZE / 2 for promise, _ in ranked[:3])
        moves = [move for _, move in ranked]
        if striking:
            return moves[:kills], kills, evaluation.score * (1 if mover == me else -1)
        beam = BEAMS[max(0, min(depth, len(BEAMS) - 1))]
        if mover != me:
            beam = math.ceil(beam / (len(evaluation.gangs) - 1))  # the enemies share one beam
        rescue = self._rescues.get((mover, depth))
        if rescue in moves[kills + 1 :]:
            moves.remove(rescue)
            moves.insert(kills + 1, rescue)
        return moves, kills + beam, -math.inf


def _finished(round_: Round, evaluation: Evaluation, me: int) -> float:
    """What the end of the bot's round is worth. A turn limit can leave several gangs standing."""
    if round_.result is None or len(evaluation.gangs) <= 1:
        return evaluation.score
    return 0 if round_.result.winner is None else WON * (1 if round_.result.winner == me else -1)
