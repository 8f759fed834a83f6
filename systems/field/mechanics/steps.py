"""A mushroom may step one tile, straight or diagonally, onto an empty tile that is not water."""

from collections.abc import Iterator
from functools import partial

from components.actions import Action, shared_action
from components.events import Event, Stepped
from components.field import Ground, Mushroom
from components.tiles import Mask, Tile, holds, tile_mask, tile_name, tiles_of, without
from components.world import At
from systems.engine.memo import Memo
from systems.engine.world import World
from systems.field.geometry import NEAR, next_to
from systems.field.mechanics.bumps import move_or_bump
from systems.field.mechanics.tunnels import seen_tunnelling
from systems.field.mechanics.water import why_blocked
from systems.field.rules import Choice, GangChange, Rules, Turn


def _steps(origin: Tile, targets: Mask) -> list[Action]:
    return [shared_action("step", None, origin, target) for target in tiles_of(targets)]


# For each tile, its steps to any set of its neighbours. There are only 256 such sets.
_STEPS_FROM = [Memo(partial(_steps, origin)) for origin in range(len(NEAR))]


def offer_steps(choice: Choice) -> list[Action]:
    free = choice.open_ground & ~choice.taken
    actions: list[Action] = []
    ready = choice.ready
    while ready:  # `tiles_of(ready)`, whose cache would seldom hold these tiles
        origin = ready.bit_length() - 1  # the last tile, so its steps go in front of the others
        ready ^= 1 << origin
        actions = _STEPS_FROM[origin][NEAR[origin] & free] + actions
    return actions


def refuse(choice: Choice, action: Action) -> str | None:
    origin, target = action.origin, action.target
    assert origin is not None and target is not None
    if reason := choice.why_not_ready(origin) or choice.why_not_empty(target):
        return reason
    if not next_to(origin, target):
        return f"{tile_name(target)} is not next to {tile_name(origin)}"
    return why_blocked(choice, target)


def step(world: World, turn: Turn) -> None:
    """Move from the action's origin to its target, or bump into whoever is hiding there."""
    move_or_bump(world, turn, world.layers[Mushroom].all)


def move(world: World, turn: Turn, origin: Tile, target: Tile) -> None:
    """Put the mushroom on `origin` on a free tile. It counts as having arrived there this turn."""
    if not holds(without(world.layers[Ground].all, world.layers[Mushroom].all), target):
        raise ValueError("A mushroom can only move to a free tile of the field.")
    world.set(world.on(origin, Mushroom), At(target))
    turn.arrived = without(turn.arrived, tile_mask(origin)) | tile_mask(target)


def _notice(change: GangChange) -> Iterator[Event]:
    if change.moved is not None and not seen_tunnelling(change):
        origin, target = change.moved
        yield Stepped(change.gang, origin, target)


def plugin(rules: Rules) -> None:
    rules.add_action("step FROM TO", offer_steps, step, refuse)
    rules.add_noticer(_notice)
