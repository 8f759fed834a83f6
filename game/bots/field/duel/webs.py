"""Tables of the webs that a gang can form.

A gang's five mushrooms each have a *slot*, with the leaders first. A set of slots is a number with
five bits, and a gang's *links* are a number with a bit for each of the ten pairs of slots.
"""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SLOTS, LEADERS = 5, 2
PAIRS = tuple(combinations(range(SLOTS), 2))
SETS, LINKINGS = 1 << SLOTS, 1 << len(PAIRS)
_SIZES = np.array([members.bit_count() for members in range(SETS)], np.uint8)


@cache
def _circles() -> Array:
    """By slot and links, the set of that mushroom and those that it links to."""
    links = np.arange(LINKINGS)
    circles = np.array([np.full(LINKINGS, 1 << slot) for slot in range(SLOTS)])
    for bit, (one, other) in enumerate(PAIRS):
        circles[one] |= (links >> bit & 1) << other
        circles[other] |= (links >> bit & 1) << one
    return circles


def _closed(circles: Array) -> Array:
    """By links and set, whether the members all link to each other and to nobody else."""
    sets = np.arange(SETS)
    fits = [(circles[slot, :, None] == sets) | (sets >> slot & 1 == 0) for slot in range(SLOTS)]
    closed: Array = np.all(fits, axis=0)
    return closed


@cache
def strengths() -> Array:
    """By slot and links, that mushroom's strength."""
    circles = _circles()
    sizes = _SIZES[circles] * _closed(circles)[np.arange(LINKINGS), circles]
    found: Array = sizes * (sizes > 1)
    return found


@cache
def strikes() -> Array:
    """By links, the set that can move to a tile and the set that links to it: the best arrival.

    That is the strength of the strongest web that a move there makes. It is 1 if the move makes
    none, and 0 if nobody can move there.
    """
    sets, best = np.arange(SETS), np.zeros((LINKINGS, SETS, SETS), np.uint8)
    for slot in range(SLOTS):
        others = sets & ~(1 << slot)
        joined = _SIZES[others] * _closed(_circles() & ~(1 << slot))[:, others] + 1
        can_move = sets >> slot & 1 == 1
        best[:, can_move] = np.maximum(best[:, can_move], joined[:, None])
    return best
