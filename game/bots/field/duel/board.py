"""A duel's field as numpy tables.

Here a tile is a *spot*, `column * 10 + row`. The tenth row and column are off the field, so a
*map*, which has a number for each spot, can be shifted by a step without wrapping round.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components import field
from components.tiles import Mask, Tile, column_row, tiles_of, without
from game.bots.field.duel.webs import SETS, SLOTS, Array
from systems.engine.world import World

SIZE, WIDTH, SPOTS = 9, 10, 100
RESERVE, GONE = 98, 99  # spots off the field, for the mushrooms that are not on it
COLUMN, ROW = np.divmod(np.arange(SPOTS), WIDTH)
ON_FIELD = (COLUMN < SIZE) & (ROW < SIZE)

# These have an entry for each two spots.
ACROSS, UP = COLUMN - COLUMN[:, None], ROW - ROW[:, None]  # from the first to the second
STEPS = np.where(ON_FIELD & ON_FIELD[:, None], np.maximum(abs(ACROSS), abs(UP)), SIZE)
TOUCHING = STEPS == 1
SPANNING = (STEPS == 2) & (ACROSS % 2 == 0) & (UP % 2 == 0)  # linked across a gap


class DuelField(NamedTuple):
    """Describes one field, with the mover's gang first."""

    reach: Array  # by gang and spot, a map of where a mushroom there could go if the way were free
    # By gang, slot and spot, a map of two sets of slots, packed as `strikes` takes them. The first
    # holds this slot wherever it could go, and the second wherever it would link.
    influence: Array
    from_home: Array  # by gang, a map of the steps from its nearest home
    from_hole: Array  # a map of the steps from the nearest hole

    def turned(self) -> "DuelField":
        """Return the same ground for the other gang's turn."""
        return DuelField(
            self.reach[::-1], self.influence[::-1], self.from_home[::-1], self.from_hole
        )


def spot_of(at: Tile) -> int:
    column, row = column_row(at)
    return column * WIDTH + row


def ground_of(world: World, mover: int) -> DuelField:
    layers = world.layers
    land = without(layers[field.Ground].all, layers[field.Blocked].all)
    homes = layers[field.Home].by
    return _ground(land, layers[field.Mouth].all, homes[mover], homes[1 - mover])


@lru_cache(maxsize=16)
def _ground(land: Mask, holes: Mask, *homes: Mask) -> DuelField:
    tunnels = _map_of(holes) & _map_of(holes)[:, None]
    reach = np.array([TOUCHING & _map_of(land) | tunnels] * len(homes))
    reach[:, RESERVE] = [_map_of(home) for home in homes]
    sets = np.array([reach * SETS + (TOUCHING | SPANNING) << slot for slot in range(SLOTS)], "u2")
    from_home = np.array([_steps_from(home) for home in homes])
    return DuelField(reach, sets.swapaxes(0, 1), from_home, _steps_from(holes))


def _map_of(tiles: Mask) -> Array:
    return np.isin(np.arange(SPOTS), [spot_of(at) for at in tiles_of(tiles)])


def _steps_from(tiles: Mask) -> Array:
    steps: Array = STEPS[_map_of(tiles)].min(axis=0, initial=SIZE - 1)
    return steps


def over_neighbours(combine: np.ufunc, maps: Array) -> Array:
    """Combine each spot's number with those of the eight round it, as by `np.add`."""
    flat = maps.reshape(-1)
    for step in (1, WIDTH):
        spread = flat.copy()
        combine(spread[step:], flat[:-step], out=spread[step:])
        combine(spread[:-step], flat[step:], out=spread[:-step])
        flat = spread
    return flat.reshape(maps.shape)
