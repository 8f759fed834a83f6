"""A best-first search of one guess at the secrets. The real rules play every move in its tree."""

import math
from collections.abc import Sequence

from components.actions import Action
from game.bots.field.duel.network import DISCOUNT
from game.bots.field.duel.rating import MoveRater, score_so_far
from systems.field.round import Round

CURIOSITY = 0.025  # how much a move gains, in the choice of what to look at, for being little seen


class Node:
    """Holds a position's moves, with the best estimate so far of what each gains the mover."""

    __slots__ = ("actions", "after", "gain", "looks", "worths")

    def __init__(self, gain: float, actions: list[Action], worths: list[float]) -> None:
        self.gain = gain  # what the move that led here won at once, for the gang that made it
        self.actions, self.worths = actions, list(worths)
        self.looks = [0] * len(actions)
        self.after: dict[int, Node] = {}  # by the move's number

    def worth(self) -> float:
        """Say what the move that led here is worth to the gang that made it."""
        return self.gain - DISCOUNT * max(self.worths, default=0)


def most_promising(worths: Sequence[float], looks: Sequence[int]) -> int:
    """Pick the move to look at next: a good one, or one that has had few looks."""
    curiosity = CURIOSITY * math.sqrt(math.log(2 + sum(looks)))
    hopes = [worth + curiosity / (1 + n) ** 0.5 for worth, n in zip(worths, looks, strict=True)]
    return hopes.index(max(hopes))


class Tree:
    """Grows by one position at a time, and keeps the minimax worth of every move in it."""

    def __init__(self, round_: Round, rater: MoveRater) -> None:
        self._round, self._rater = round_, rater
        self._played: list[Action] = []  # the round is left here, as the next look often follows
        self.root = Node(0, *rater.rated(round_))

    def look(self, move: int) -> None:
        """Follow the most promising line after a move of the root, and add its next position."""
        node, line = self.root, [(self.root, move)]
        while move in node.after and node.after[move].actions:
            node = node.after[move]
            move = most_promising(node.worths, node.looks)
            line.append((node, move))
        if move not in node.after:
            node.after[move] = self._reached([it.actions[number] for it, number in line])
        for node, move in reversed(line):
            node.looks[move] += 1
            node.worths[move] = node.after[move].worth()

    def rewind(self, moves: int = 0) -> None:
        """Take the round back to the root, or to so many moves after it."""
        while len(self._played) > moves:
            self._played.pop()
            self._round.undo()

    def _reached(self, line: list[Action]) -> Node:
        round_ = self._round
        while self._played != line[: min(len(self._played), len(line) - 1)]:
            self.rewind(len(self._played) - 1)
        for action in line[len(self._played) : -1]:
            round_.push(action)
        mover = round_.to_move or 0
        before = score_so_far(round_.world, mover)
        round_.push(line[-1])
        self._played = line
        if round_.result is None:
            return Node(score_so_far(round_.world, mover) - before, *self._rater.rated(round_))
        # A turn limit ends a round with both gangs standing, so the rules say who has won.
        return Node({mover: 1, None: 0}.get(round_.result.winner, -1) - before, [], [])
