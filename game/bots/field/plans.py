"""A bot's plan: the tiles of a web that would take an enemy leader, and the march to get there.

Without one, a bot builds a fine web at home and never leaves it, since any step loosens it.
"""

from array import array
from functools import cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from components import field
from components.field import LEADER, Mushroom
from components.presets import CHARGE, HEAD_START
from components.tiles import STRIDE, Mask, Tile, holds, mask_of, tile_mask, tiles_of, without
from game.bots.field.formations import DISTANCE, LINKS
from game.bots.field.stacks import STRONGEST
from systems.engine.world import World
from systems.field.geometry import NEAR, around, gaps, groups
from systems.field.mechanics.teams import enemies_of

FEWEST = 3  # the followers, who risk nothing
RESERVE_LAG = 2.0  # a mushroom in reserve is this many steps behind its home
RESERVE, FAR_OFF = -1, 20
LEADER_RISK = 2.5
CROWDING = 4.0  # for each further tile that touches an enemy, and so cannot be waited on


@cache
def _webs(size: int) -> tuple[tuple[int, ...], ...]:
    """Every shape of web, as steps from one of its members, which comes first."""
    square = [x * STRIDE + y for x in range(3) for y in range(3)]
    shapes = {
        (0, *(at - tip for at in tiles if at != tip))
        for tiles in combinations(square, size)
        if all(LINKS[a] >> b & 1 for a, b in combinations(tiles, 2))
        for tip in tiles
    }
    return tuple(sorted(shapes))


@cache
def _matchings(mushrooms: int, tiles: int) -> NDArray[np.intp]:
    """A column for each way to give the tiles a mushroom apiece, as indices into a flat table."""
    chosen = np.array(list(permutations(range(min(7, mushrooms)), tiles)), dtype=np.intp)
    return np.ascontiguousarray((chosen * tiles + np.arange(tiles)).T)


def _rivals(world: World, seat: int) -> list[int]:
    """The enemy gangs. Of two that are equally near, a bot goes for the first in this list."""
    team = world.one(field.Teams).of(seat)
    rivals = [gang for gang in world.one(field.Standing).gangs if gang not in team]
    if HEAD_START in world.one(field.OptionalRules).names:
        # Such rounds open with exact ties, and in seat order everyone would pick on the first gang.
        rivals.sort(key=lambda gang: gang < seat)
    return rivals


class Plan:
    """Picks the tiles of the nearest web that would kill, and counts the steps to get there."""

    def __init__(self, world: World, seat: int, *, peeling: bool = False) -> None:
        """A leader in a web may be out of reach. `peeling` aims pores at its guards instead."""
        layers = world.layers
        self._mine, everyone = layers[Mushroom].by[seat], layers[Mushroom].all
        self._enemies, others = enemies_of(world, seat), without(everyone, self._mine)
        self._leaders = layers[field.Role].by[LEADER]
        self._land = without(layers[field.Ground].all, layers[field.Blocked].all, others)
        self._holes, self._homes = layers[field.Mouth].all, layers[field.Home].by[seat]
        reserve = dict(world.get(world.one(field.Field).gangs[seat], field.Reserve).counts)
        self._follower_count = sum(reserve.values()) - reserve[LEADER]
        self._follower_count += (self._mine & ~self._leaders).bit_count()
        self._leader_count = reserve[LEADER] + (self._mine & self._leaders).bit_count()
        self._margin = 0 if CHARGE in world.one(field.OptionalRules).names else 1  # needed to win
        self._walks: dict[Tile, dict[Tile, float]] = {}
        self._rows: dict[tuple[tuple[Tile, ...], Tile, bool], list[float]] = {}
        self._tables: dict[tuple[tuple[Tile, ...], Mask, bool], array[float]] = {}
        self._costs: dict[tuple[Mask, Mask], float] = {}
        aims = self._guard_aims(world, seat) if peeling else []
        self._led = bool(aims)  # the first tile needs a leader
        self.tiles = min(aims or self._aims(world, seat), key=self._appeal, default=())

    def cost(self, mushrooms: Mask, leaders: Mask) -> float:
        """How many steps a gang that stands on these tiles still has to take."""
        found = self._costs.get((mushrooms, leaders))
        if found is None:
            found = self._costs[mushrooms, leaders] = self._march(self.tiles, mushrooms, leaders)
        return found

    def _aims(self, world: World, seat: int) -> list[tuple[Tile, ...]]:
        by, homes = world.layers[Mushroom].by, world.layers[field.Home].by
        most = min(STRONGEST, self._follower_count + self._leader_count)
        aims: list[tuple[Tile, ...]] = []
        for gang in _rivals(world, seat):
            # Aim at its leaders, or at its first home tile if it has none on the field.
            for at in tiles_of(by[gang] & self._leaders) or tiles_of(homes[gang])[:1]:
                webs = groups(gang, by[gang], gaps(by[gang]) & self._mine)
                strength = sum(web.strength for web in webs if holds(web.members, at))
                for tip in tiles_of(NEAR[at] & self._land):
                    cutting = holds(gaps(by[gang]), tip)
                    size = FEWEST if cutting else max(FEWEST, strength + self._margin)
                    aims += self._fitting(tip, min(most, size))
        return aims

    def _guard_aims(self, world: World, seat: int) -> list[tuple[Tile, ...]]:
        """Webs that would put a leader next to a guard. Each is as strong as the guard's own."""
        by = world.layers[Mushroom].by
        aims: list[tuple[Tile, ...]] = []
        for gang in _rivals(world, seat):
            for web in groups(gang, by[gang], gaps(by[gang]) & self._mine):
                if FEWEST < web.strength <= self._follower_count + self._leader_count:
                    for tip in tiles_of(around(web.members & ~self._leaders) & self._land):
                        aims += self._fitting(tip, min(STRONGEST, web.strength))
        return aims

    def _fitting(self, tip: Tile, size: int) -> list[tuple[Tile, ...]]:
        """Every web of a size that has a member on `tip`, and fits on free land."""
        shapes = (tuple(tip + step for step in web) for web in _webs(size))
        return [tiles for tiles in shapes if min(tiles) >= 0 and not mask_of(tiles) & ~self._land]

    def _appeal(self, tiles: tuple[Tile, ...]) -> float:
        touching = (mask_of(tiles) & around(self._enemies)).bit_count()
        return self._march(tiles, self._mine, self._mine & self._leaders) + CROWDING * touching

    def _march(self, tiles: tuple[Tile, ...], mushrooms: Mask, leaders: Mask) -> float:
        """The fewest steps that put a mushroom on each tile, whichever goes where."""
        if not tiles:
            return 0
        table = self._table(tiles, mushrooms ^ leaders, False) + self._table(tiles, leaders, True)
        ways = _matchings(len(table) // len(tiles), len(tiles))
        totals = np.add.reduce(np.frombuffer(table).take(ways))
        return float(totals.item(totals.argmin()))  # on so few numbers, `min` takes far longer

    def _table(self, tiles: tuple[Tile, ...], mushrooms: Mask, leads: bool) -> "array[float]":
        """Join the rows of all the leaders or all the followers, with those in reserve last."""
        table = self._tables.get((tiles, mushrooms, leads))
        if table is None:
            table = self._tables[tiles, mushrooms, leads] = array("d")
            standing = tiles_of(mushrooms)
            count = self._leader_count if leads else self._follower_count
            for at in standing + (RESERVE,) * (count - len(standing)):
                table.fromlist(self._rows.get((tiles, at, leads)) or self._row(tiles, at, leads))
        return table

    def _row(self, tiles: tuple[Tile, ...], at: Tile, leads: bool) -> list[float]:
        """What it costs a leader or a follower to walk from `at` to each of the tiles."""
        walks = [self._walks.get(goal) or self._walk(goal) for goal in tiles]
        row = [walk.get(at, FAR_OFF) + LEADER_RISK * leads for walk in walks]
        row[0] += FAR_OFF * (self._led and not leads)
        self._rows[tiles, at, leads] = row
        return row

    def _walk(self, goal: Tile) -> dict[Tile, float]:
        """Steps to a goal from each tile, round water and enemies."""
        steps: dict[Tile, float] = {}
        edge = seen = tile_mask(goal)
        safe, count = ~around(self._enemies) | edge, 0
        while edge:
            for at in tiles_of(edge):
                steps[at] = count + 0.12 * DISTANCE[goal][at] * bool(count)
            edge = edge & safe or edge  # go by an enemy only if there is no other way
            tunnels = self._holes if edge & self._holes else 0
            edge = (around(edge) | tunnels) & self._land & ~seen
            seen, count = seen | edge, count + 1
        steps[RESERVE] = RESERVE_LAG + min(
            (steps.get(at, FAR_OFF) for at in tiles_of(self._homes)), default=FAR_OFF
        )
        self._walks[goal] = steps
        return steps
