"""Asks the network what each legal move of a real round is worth."""

from collections.abc import Sequence

import numpy as np

from components import field
from components.actions import Action
from components.field import LEADER
from components.tiles import tiles_of
from game.bots.field.duel.board import GONE, RESERVE, SIZE, DuelField, ground_of, spot_of
from game.bots.field.duel.network import SCORE_SO_FAR, ValueNetwork
from game.bots.field.duel.positions import after_moves
from game.bots.field.duel.webs import LEADERS, SLOTS, Array
from systems.engine.world import World
from systems.field.core import CORE
from systems.field.round import Round

Lineup = tuple[int, ...]  # a gang's spot for each slot


def is_duel(round_: Round) -> bool:
    """Whether a round is of the one kind that the network has learnt."""
    world = round_.world
    plain = round_.rules is CORE and not world.one(field.OptionalRules).names
    return (
        plain
        and round_.position().dusk is None
        and not world.layers[field.Blocked].all  # it has never met water
        and (len(world.one(field.Field).gangs), world.one(field.Field).size) == (2, SIZE)
        and all(len(lineup(world, gang)) == SLOTS for gang in (0, 1))
    )


def lineup(world: World, gang: int) -> Lineup:
    """Put a gang's mushrooms in their slots. One that has too many gets a longer lineup."""
    mine, leaders = world.layers[field.Mushroom].by[gang], world.layers[field.Role].by[LEADER]
    reserve = dict(world.get(world.one(field.Field).gangs[gang], field.Reserve).counts)
    waiting = reserve.pop(LEADER)
    spots = [*map(spot_of, tiles_of(mine & leaders)), *[RESERVE] * waiting]
    followers = [*map(spot_of, tiles_of(mine & ~leaders)), *[RESERVE] * sum(reserve.values())]
    spots += [GONE] * (LEADERS - len(spots))
    return (*spots, *followers, *[GONE] * (SLOTS - LEADERS - len(followers)))


def score_so_far(world: World, gang: int) -> float:
    """Say what a gang has won or lost so far."""
    entities = world.one(field.Field).gangs
    mine, theirs = (world.get(entities[it], field.Leaders).left for it in (gang, 1 - gang))
    return float(SCORE_SO_FAR[mine, theirs])


class MoveRater:
    """Rates moves for one search, and keeps the ratings, since positions recur."""

    def __init__(self, network: ValueNetwork) -> None:
        self._network = network
        self._known: dict[tuple[object, ...], tuple[list[Action], list[float]]] = {}

    def __len__(self) -> int:
        """Count the different positions that have been rated."""
        return len(self._known)

    def rated(self, round_: Round) -> tuple[list[Action], list[float]]:
        """List the mover's legal actions, and what it can expect to gain from each."""
        world, mover = round_.world, round_.to_move or 0
        lineups = lineup(world, mover), lineup(world, 1 - mover)
        frozen = tuple(map(spot_of, tiles_of(world.layers[field.Frozen].all)))
        actions = round_.actions()
        key = (lineups, frozen, *actions)
        if key not in self._known:
            worths = self._worths(lineups, frozen, actions, ground_of(world, mover))
            self._known[key] = actions, (worths - score_so_far(world, mover)).tolist()
        return self._known[key]

    def _worths(
        self,
        lineups: tuple[Lineup, Lineup],
        frozen: tuple[int, ...],
        actions: Sequence[Action],
        ground: DuelField,
    ) -> Array:
        slots, targets = np.array([slot_and_target(it, *lineups) for it in actions]).T
        spots = np.array(lineups)[:, :, None].repeat(len(actions), axis=2)
        stuck = np.isin(spots, frozen) if frozen else np.zeros(spots.shape, bool)
        return self._network.worths(0, after_moves(spots, stuck, slots, targets), ground)


def slot_and_target(action: Action, mine: Lineup, theirs: Lineup) -> tuple[int, int]:
    """Say who goes where. A drop, or a bump into a hidden enemy, is pictured as a pass."""
    if action.target is None or (target := spot_of(action.target)) in (*mine, *theirs):
        return 0, mine[0]
    if action.origin is None:
        return mine.index(RESERVE, 0 if action.role == LEADER else LEADERS), target
    return mine.index(spot_of(action.origin)), target
