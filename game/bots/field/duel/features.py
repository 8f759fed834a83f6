"""What the network is told about each mushroom, as numbers of rows in its first layer."""

import numpy as np

from game.bots.field.duel.board import (
    ACROSS,
    COLUMN,
    GONE,
    ON_FIELD,
    RESERVE,
    ROW,
    SIZE,
    SPOTS,
    UP,
    DuelField,
    over_neighbours,
)
from game.bots.field.duel.positions import Positions
from game.bots.field.duel.webs import LEADERS, SETS, SLOTS, Array, strikes

# The kind of each mushroom: the mover's leaders and followers, and then the other gang's.
KINDS = np.repeat(np.arange(4), [LEADERS, SLOTS - LEADERS] * 2)
SIGHT = 4  # a mushroom that is more columns or rows away is taken to be this many
BEARINGS = 100  # room for the ways in which one mushroom can stand to another
STRENGTHS, NEIGHBOURS = SLOTS + 1, 9  # how many values each can have, from 0
_FACT_ROWS = (  # how many values each fact of `_facts` can have
    SIZE * SIZE + 2,  # the steps from each gang's home, or else in reserve or gone
    STRENGTHS * STRENGTHS * 3,  # its strength, the strongest attack on it, and any that cuts a link
    NEIGHBOURS * 2 * 2,  # the safe tiles round it, whether it could be taken, and if it is frozen
    STRENGTHS * STRENGTHS * 2,  # the best web that each gang could make, and if an enemy touches it
    NEIGHBOURS * 3,  # the free tiles round it, and whether it is on a hole, by one or neither
    STRENGTHS * 4,  # the best web that its gang could make by it, and the tiles it is attacked from
)
_FACT_STARTS = 4 * BEARINGS + np.cumsum((0, *_FACT_ROWS))
ROWS = int(_FACT_STARTS[-1])  # for each kind


def _bearings() -> Array:
    """By two spots, where the second lies from the first. Mirror images get the same number."""
    middle = SIZE // 2
    wide, high = abs(COLUMN - middle), abs(ROW - middle)
    across = ACROSS.clip(-SIGHT, SIGHT) * np.where(middle < COLUMN, -1, 1)[:, None] + SIGHT
    up = UP.clip(-SIGHT, SIGHT) * np.where(middle < ROW, -1, 1)[:, None] + SIGHT
    side = 2 * SIGHT + 1
    bearings: Array = np.where((wide < high)[:, None], up * side + across, across * side + up)
    # A mushroom's bearing on itself says how it stands to the edges.
    outer, inner = np.maximum(wide, high), np.minimum(wide, high)
    np.fill_diagonal(bearings, side * side + outer * (outer + 1) // 2 + inner)
    bearings[~ON_FIELD] = BEARINGS - 3
    bearings[:, RESERVE], bearings[:, GONE] = BEARINGS - 2, BEARINGS - 1
    return bearings.astype(np.int16)


_BEARINGS = _bearings()
# Where each feature's rows start, by feature and mushroom.
_STARTS = np.concatenate([KINDS * BEARINGS, _FACT_STARTS[:-1]])[:, None] + KINDS * ROWS
_STARTS = _STARTS.astype(np.int16)
_GANGS, _EACH_SLOT = np.arange(2)[:, None, None], np.arange(SLOTS)[:, None]
_LINKS_ALONE = SETS - 1  # the part of a mushroom's influence that does not need it to move


def features(positions: Positions, ground: DuelField) -> Array:
    """Return a row's number by feature, mushroom and position.

    A mushroom's first ten features are the bearings of all ten, and the rest are facts about it.
    """
    everyone = positions.spots.reshape(len(KINDS), -1)
    bearings = _BEARINGS.take(everyone * SPOTS + everyone[:, None])
    facts = np.array(_facts(positions, ground), np.int16).reshape(-1, *everyone.shape)
    rows: Array = np.concatenate([bearings, facts]) + _STARTS[:, :, None]
    return rows


def _facts(positions: Positions, ground: DuelField) -> list[Array]:
    """Describe each mushroom in six numbers. Each joins a few things that matter together."""
    spots, count = positions.spots, positions.spots.shape[-1]
    # Where each position's map starts, in an array that has one for each gang and position.
    starts = np.arange(0, 2 * count * SPOTS, SPOTS).reshape(2, 1, count)
    own, on_field = starts + spots, spots < RESERVE
    free = np.tile(ON_FIELD, (2, count, 1)).view(np.uint8)
    free.put(own, 0)
    free &= free[::-1]
    strike = _strike_maps(positions, ground) * free
    hostile = strike[::-1].copy()
    cutting = np.zeros_like(hostile)
    cutting.put(starts + positions.gaps, hostile.take(starts + positions.gaps))
    danger = over_neighbours(np.maximum, hostile)
    safe = free & ((danger <= strike) | (danger <= 1))
    counted = np.array([free, safe, hostile > 1])
    room, escapes, attacks = over_neighbours(np.add, counted).reshape(3, -1).take(own, 1) * on_field
    threat, backing, cut = (
        it.take(own) * on_field
        for it in (danger, danger[::-1], over_neighbours(np.maximum, cutting))
    )
    poised = strike.max(axis=2)[:, None]
    homes = ground.from_home * SIZE + ground.from_home[::-1]
    homes[:, RESERVE:] = SIZE * SIZE, SIZE * SIZE + 1
    in_danger = threat > np.maximum(positions.strength, 1)
    return [
        homes[_GANGS, spots],
        (positions.strength * STRENGTHS + threat) * 3 + np.minimum(cut, 2),
        (escapes * 2 + in_danger) * 2 + positions.frozen,
        (poised * STRENGTHS + poised[::-1]) * 2 + positions.touched,
        room * 3 + np.minimum(ground.from_hole, 2).take(spots),
        backing * 4 + np.minimum(attacks, 3),
    ]


def _strike_maps(positions: Positions, ground: DuelField) -> Array:
    """By gang and position, a map of the best arrival that one move could make on each spot."""
    influence = ground.influence[_GANGS, _EACH_SLOT, positions.spots]
    influence[positions.frozen] &= _LINKS_ALONE
    sets = np.bitwise_or.reduce(influence, axis=1)
    links = positions.links.astype(np.int32)[:, :, None]
    maps: Array = strikes().take(links * SETS * SETS + sets)
    return maps
