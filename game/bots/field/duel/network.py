"""A small neural network that says what is still to be won or lost in a position.

Each mushroom adds up the rows of its features. The results are summed by kind of mushroom, and
pass through one hidden layer. The weights are whole numbers, so every machine gets the same sums.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.bots.field.duel.board import DuelField
from game.bots.field.duel.features import KINDS, features
from game.bots.field.duel.positions import Positions
from game.bots.field.duel.webs import Array
from game.bots.field.terms import FOLDER

FILE = FOLDER / "duel.npz"
UNIT = 512  # the whole number that stands for a weight of 1
DISCOUNT = 0.985  # a gain is worth this much a move later
# What a gang has won so far, by its leaders and then its enemy's. Winning the round is worth 1.
SCORE_SO_FAR = np.array([[0, -1, -1], [1, 0, -0.4], [1, 0.4, 0]])
KIND_SLICES = tuple(slice(*np.searchsorted(KINDS, [kind, kind + 1])) for kind in range(4))


class ValueNetwork(NamedTuple):
    """Holds the weights of each layer."""

    rows: Array  # by feature row and unit
    hidden: Array  # by kind, unit and hidden unit
    bias: Array  # by hidden unit
    output: Array  # by hidden unit

    def prospects(self, rows: Array) -> Array:
        """Estimate what the mover will still gain in each position, given its features."""
        units = self.rows.take(rows[0], axis=0)
        for feature in rows[1:]:
            units += self.rows.take(feature, axis=0)
        units *= units > 0
        hidden = self.bias * UNIT
        for kind, weights in zip(KIND_SLICES, self.hidden, strict=True):
            hidden = hidden + units[kind].sum(axis=0, dtype=np.int16) @ weights
        prospects: Array = np.maximum(hidden, 0) @ self.output / UNIT**3
        return prospects

    def worths(self, score_so_far: Array | float, after: Positions, ground: DuelField) -> Array:
        """Rate some moves for the gang that made them on this `ground`, less `score_so_far`."""
        theirs, mine = after.leaders()
        prospects = self.prospects(features(after, ground.turned())) * (mine * theirs > 0)
        worths: Array = SCORE_SO_FAR[mine, theirs] - score_so_far - DISCOUNT * prospects
        return worths


def network_of(rows: Array, *layers: Array) -> ValueNetwork:
    """Make a network from whole numbers. Floats hold them exactly, and multiply faster."""
    return ValueNetwork(rows.astype(np.int16), *(layer.astype(np.float64) for layer in layers))


@cache
def trained_network() -> ValueNetwork:
    with np.load(FILE) as stored:
        return network_of(*(stored[name] for name in ValueNetwork._fields))
