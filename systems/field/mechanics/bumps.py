"""A move onto something unseen bumps: the mushroom stays put, and only its owner is told."""

from components.events import Bumped
from components.field import Mushroom
from components.tiles import Mask
from systems.engine.world import World, shared_at
from systems.field.rules import Rules, Turn


def move_or_bump(world: World, turn: Turn, barred: Mask) -> None:
    """Move from the action's origin to its target, unless the target is `barred`."""
    origin, target = turn.action.origin, turn.action.target
    assert origin is not None and target is not None
    target_mask = 1 << target  # `tile_mask(target)`, without the cost of a call
    if barred & target_mask:
        turn.events.append(Bumped(turn.gang, origin, target))
    else:
        world.set(world.on(origin, Mushroom), shared_at(target))
        turn.arrived |= target_mask


def plugin(rules: Rules) -> None:
    rules.secrets.announce(Bumped, lambda bump, viewer: viewer == bump.gang)
