"""Picks a move in a duel, by sharing a budget of positions among the moves and the guesses."""

from collections.abc import Mapping, Sequence

from components.actions import Action
from game.bots.field.duel.network import trained_network
from game.bots.field.duel.rating import MoveRater
from game.bots.field.duel.tree import Tree, most_promising
from systems.field.round import Round

UNSEEN_PENALTY = 0.04  # how much a move loses, in the final choice, for being little seen
REPEAT_COST = 0.3  # the share of a position that a look costs when it meets nothing new


def best_move(
    worlds: Sequence[tuple[Round, float]], bias: Mapping[Action, float], positions: int
) -> Action:
    """Find the action that does best across the guesses, each of which has a share of the belief.

    `bias` is added to each action's worth, on a scale where winning the round is 1.
    """
    rater = MoveRater(trained_network())
    trees = [(Tree(round_, rater), share) for round_, share in worlds]
    actions = trees[0][0].root.actions  # they follow from the view, so every guess has the same

    def worth(move: int) -> float:
        return bias[actions[move]] + sum(it.root.worths[move] * share for it, share in trees)

    moves = range(len(actions))
    worths, looks, spent = [worth(move) for move in moves], [0] * len(moves), 0.0
    while spent < positions:
        move, rated = most_promising(worths, looks), len(rater)
        tree, _ = min(trees, key=lambda it: it[0].root.looks[move] / it[1])
        tree.look(move)
        worths[move], looks[move] = worth(move), looks[move] + 1
        spent += 1 if len(rater) > rated else REPEAT_COST
    for tree, _ in trees:
        tree.rewind()
    doubts = [UNSEEN_PENALTY / (1 + count) ** 0.5 for count in looks]
    return actions[max(moves, key=lambda move: worths[move] - doubts[move])]
