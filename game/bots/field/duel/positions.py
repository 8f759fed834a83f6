"""Many positions of a duel in one array, and an estimate of what a move does to each.

The estimate knows only links, snares and pores. It rates moves that have not been played yet, and
a search plays a move on the real rules before it looks beyond it.
"""

from typing import NamedTuple

import numpy as np

from game.bots.field.duel.board import GONE, RESERVE, SPANNING, SPOTS, TOUCHING
from game.bots.field.duel.webs import LEADERS, PAIRS, SLOTS, Array, strengths

_NO_GAP, _NO_LINK = 96, 97  # spots off the field, on which no mushroom is ever put
_MIDDLES = (np.arange(SPOTS) + np.arange(SPOTS)[:, None]) // 2
_GAPS = np.select([SPANNING, TOUCHING], [_MIDDLES, _NO_GAP], _NO_LINK).astype(np.uint8)
_FIRST, _SECOND = np.array(PAIRS).T
_BITS = (1 << np.arange(len(PAIRS), dtype=np.uint16))[:, None]
_LEADS = np.arange(SLOTS) < LEADERS
_PORES = (_LEADS & ~_LEADS[:, None])[:, :, None]  # by victim and enemy
_GRAVES = np.where(_LEADS, GONE, RESERVE)[:, None]


class Positions(NamedTuple):
    """Each array goes by gang, with the mover's first, and ends with an axis for the positions."""

    spots: Array  # for each slot
    frozen: Array  # for each slot
    strength: Array  # for each slot
    touched: Array  # for each slot, whether an enemy is next to it
    gaps: Array  # for each pair of slots, the spot that its link crosses, or one off the field
    links: Array  # a bit for each pair of slots that is linked

    def leaders(self) -> Array:
        """Count the leaders that each gang has left."""
        left: Array = (self.spots[:, :LEADERS] != GONE).sum(axis=1)
        return left


def settled(spots: Array, frozen: Array) -> Positions:
    """Work out the webs, and let the doomed die, wave after wave."""
    gaps = _GAPS.take(spots[:, _FIRST] * SPOTS + spots[:, _SECOND])
    cut = (gaps[:, :, None] == spots[::-1, None].astype(np.uint8)).any(axis=2)
    links = (((gaps != _NO_LINK) & ~cut) * _BITS).sum(axis=1, dtype=np.uint16)
    strength = strengths().take(links, axis=1).swapaxes(0, 1)
    touching = TOUCHING.take(spots[:, :, None] * SPOTS + spots[::-1, None])
    doomed = (touching & ((strength[::-1, None] > strength[:, :, None]) | _PORES)).any(axis=2)
    positions = Positions(spots.copy(), frozen.copy(), strength, touching.any(axis=2), gaps, links)
    if (deadly := doomed.any(axis=(0, 1)).nonzero()[0]).size:
        survivors = np.where(doomed, _GRAVES, spots).take(deadly, axis=2)
        later = settled(survivors, (frozen & ~doomed).take(deadly, axis=2))
        for whole, part in zip(positions, later, strict=True):
            whole[..., deadly] = part
    return positions


def after_moves(spots: Array, frozen: Array, slots: Array, targets: Array) -> Positions:
    """Move one of the mover's mushrooms in each position, and give the other gang the turn.

    A move to the spot that the mushroom already has stands for a pass.
    """
    spots, frozen = spots[::-1].copy(), frozen[::-1].copy()
    spots[1, slots, np.arange(len(slots))] = targets
    frozen[1] = False
    return settled(spots, frozen)
