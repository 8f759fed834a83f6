"""Alpha-beta search on the real engine. Its budget is in positions, so it ignores the clock."""

import math
from collections.abc import Iterator
from enum import Enum, auto

from components.actions import PASS, Action
from components.field import Mushroom
from components.tiles import Mask
from game.bots.field.move_order import MoveOrder, Ranking
from game.bots.field.transpositions import KnownPosition, TranspositionTable
from game.bots.field.weights import PRIZE, BotWeights
from systems.field.geometry import around
from systems.field.round import Round

DISCOUNT = 0.97  # a gain is worth this much a move later, so a bot takes it now
BEAMS = (1, 3, 5, 6, 7)  # moves tried, by the depth still to go
LONGEST_LINE = 40  # under a mod, a line of play could go round in a circle
DECISIVE = 350  # a gain or a loss of this much means that a leader falls


class _Try(Enum):
    """Says how a move is to be tried."""

    FULLY = auto()
    BRIEFLY = auto()  # only to see whether its threat can be met
    IN_NEED = auto()  # only if every move so far loses a leader


_FULLY, _BRIEFLY, _IN_NEED = _Try  # an enum's attributes are slow to read


class BudgetSpentError(Exception):
    """The search has looked at as many positions as it may."""


class Search:
    """Works out what actions are worth to a bot, by playing on from them and undoing."""

    def __init__(
        self,
        weights: BotWeights,
        budget: float,
        chase: int,
        *,
        learns: bool = False,
        threats: int = 0,
    ) -> None:
        """Threats to a leader are followed for `chase` moves past the depth asked for.

        Every search keeps each position's evaluation. One that `learns` also trusts what it found
        there before, and first tries the move that was best. While depth remains and the mover
        is in no danger, up to `threats` moves that threaten a leader are tried beyond the beam,
        but only to the end of their chase.
        """
        self._seat, self._chase, self._learns = weights.seat, chase, learns
        self._most_threats, self.left = threats, budget
        self._table = TranspositionTable(weights)
        self._order = MoveOrder(weights)
        self._ranked: dict[tuple[float, Mask], list[tuple[list[Action], Ranking]]] = {}
        self._rescues: dict[tuple[int, int], Action] = {}  # what last worked, by gang and depth

    def value(self, round_: Round, action: Action, depth: int, low: float, high: float) -> float:
        """What an action is worth to the bot, or else a bound outside `low` and `high`."""
        return self._value(round_, self._table.root(round_), action, depth, low, high)

    def threats(self, round_: Round) -> list[Action]:
        """Return the moves that threaten a leader, up to as many as this search looks into."""
        order = self._in_order(round_, self._table.root(round_), round_.actions())
        return order.threats[: self._most_threats]

    def line(self, round_: Round, action: Action) -> list[Action]:
        """Return an action that has been searched, and the best play that was found after it."""
        line, position = [action], self._table.root(round_).after.get(action)
        while position is not None and position.best is not None and len(line) < LONGEST_LINE:
            line.append(position.best)
            position = position.after.get(position.best)
        return line

    def _value(
        self,
        round_: Round,
        before: KnownPosition,
        action: Action,
        depth: int,
        low: float,
        high: float,
    ) -> float:
        self.left -= 1
        if self.left < 0:
            raise BudgetSpentError
        position = before.after.get(action)
        if position is not None and (worth := self._known(position, depth, low, high)) is not None:
            return worth
        mark = round_.world.mark()
        round_.push(action)
        try:
            if position is None:
                position = before.after[action] = self._table.reached(round_, before, mark)
                if (worth := self._known(position, depth, low, high)) is not None:
                    return worth
            worth = self._look_ahead(round_, position, depth, low, high)
            if self._learns:
                position.learn(depth, worth, low, high)
            return worth
        finally:
            round_.undo()

    def _known(self, position: KnownPosition, depth: int, low: float, high: float) -> float | None:
        """Return a position's worth, if no move from it has to be tried."""
        if position.final is not None:
            return position.final
        evaluation, mover = position.evaluation, position.mover
        if depth <= 0 and position.quiet:
            return evaluation.score
        if depth <= -self._chase:
            strikes = self._chase and mover is not None and evaluation.prey[mover]
            gain = PRIZE / 3 if strikes else 0
            return evaluation.score + (gain if mover in evaluation.team else -gain)
        return position.recall(depth, low, high)

    def _look_ahead(
        self, round_: Round, position: KnownPosition, depth: int, low: float, high: float
    ) -> float:
        me, mover, evaluation = self._seat, position.mover, position.evaluation
        assert mover is not None
        sign, now = 1 if mover in evaluation.team else -1, (1 - DISCOUNT) * evaluation.score
        low, high = (low - now) / DISCOUNT, (high - now) / DISCOUNT
        if sign < 0:  # from here on, every worth is the mover's
            low, high = -high, -low
        # The other gangs' turns together count as one level of depth.
        deeper = depth - (mover == me or evaluation.gangs[evaluation.gangs.index(me) - 1] == mover)
        hunted = not position.quiet and evaluation.is_hunted(mover)
        # Past the depth, a gang that is in no danger may strike, or else leave things as they are.
        striking = depth <= 0 and not hunted and bool(evaluation.prey[mover])
        best, chosen = sign * evaluation.score if striking else -math.inf, None
        if best < high:
            for move, how in self._moves(round_, position, depth, hunted, striking):
                if how is _IN_NEED and best > sign * evaluation.score - DECISIVE:
                    break
                floor, ceiling, further = best if best > low else low, high, deeper
                if how is _BRIEFLY:
                    # The window must reach past a leader's worth, or a win would be cut off early.
                    winning = sign * evaluation.score + DECISIVE
                    floor = max(floor, winning)
                    ceiling, further = max(high, floor + 1), min(0, deeper)
                if sign > 0:
                    worth = self._value(round_, position, move, further, floor, ceiling)
                else:
                    worth = -self._value(round_, position, move, further, -ceiling, -floor)
                if how is _BRIEFLY and worth <= winning:
                    continue  # it wins no leader, and so short a look says no more than that
                if worth > best:
                    if best > -math.inf and (chosen or self._learns):
                        self._rescues[mover, depth] = move
                    best, chosen = worth, move
                    if best >= high:
                        break
        if depth >= position.depth:
            position.best = chosen
        return now + DISCOUNT * sign * best

    def _moves(
        self, round_: Round, position: KnownPosition, depth: int, hunted: bool, striking: bool
    ) -> Iterator[tuple[Action, _Try]]:
        """Yield the moves in order, and how to try each. It ranks them late."""
        me, mover, evaluation = self._seat, position.mover or 0, position.evaluation
        if not (hunted or evaluation.prey[mover]) and (
            depth <= 0 or self._far_off(round_, position)
        ):
            yield PASS, _FULLY
            return
        if position.actions is None:
            position.actions = round_.actions()
        actions, rescue, first = position.actions, self._rescues.get((mover, depth)), None
        if striking:
            near = around(around(around(evaluation.prey[mover])))
            # The shift is `holds(near, move.target)`, without the cost of a call.
            actions = [it for it in actions if it.target is not None and near >> it.target & 1]
        elif self._learns:
            first = position.best or (rescue if rescue in actions else None)
            if first is not None:
                yield first, _FULLY  # it often settles the matter, and nothing is ranked
        ranking = self._in_order(round_, position, actions)
        moves, promises, kills = ranking.moves, ranking.promises, 0
        if moves and promises[0] > PRIZE / 2:
            kills = sum(promise > PRIZE / 2 for promise in promises[:3])
        if striking:
            yield from ((move, _FULLY) for move in moves[:kills])
            return
        beam = BEAMS[0 if depth < 0 else depth if depth < len(BEAMS) else -1]
        if mover != me:
            beam = math.ceil(beam / (len(evaluation.gangs) - 1))  # the others share one beam
        if rescue is not None and rescue in moves[kills + 1 :]:
            moves = list(filter(rescue.__ne__, moves))
            moves.insert(kills + 1, rescue)
        within = moves[: kills + beam]
        for move in within:
            if move != first:
                yield move, _FULLY
        if ranking.threats and self._most_threats and depth > 0 and not hunted:
            beyond = [move for move in ranking.threats if move not in within and move != first]
            yield from ((move, _BRIEFLY) for move in beyond[: self._most_threats])
        for move in moves[kills + beam :]:
            if move != first:
                yield move, _IN_NEED

    def _far_off(self, round_: Round, position: KnownPosition) -> bool:
        """Whether the mover is one of several others, and too far away to matter to the bot."""
        if len(position.evaluation.gangs) <= 2 or position.mover == self._seat:
            return False
        by = round_.world.layers[Mushroom].by
        return not around(around(around(by[position.mover]))) & by[self._seat]

    def _in_order(self, round_: Round, position: KnownPosition, actions: list[Action]) -> Ranking:
        world, evaluation = round_.world, position.evaluation
        # Guesses that differ only far away share this key, though their hashes differ.
        earlier = self._ranked.setdefault((evaluation.score, world.layers[Mushroom].all), [])
        for its_actions, ranking in earlier:
            if its_actions == actions:
                return ranking
        ranking = self._order.ranked(world, evaluation.stands, position.mover or 0, actions)
        earlier.append((actions, ranking))
        return ranking
