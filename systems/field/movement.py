"""Steps and tunnels. Both are offered from what the mover sees, so both can bump."""

from functools import lru_cache

from components.actions import Action
from components.events import Bumped
from components.field import Blocked, Field, Ground, Mouth, Mushroom
from components.tiles import Mask, Tile, tiles_of
from components.world import At
from systems.engine.world import World, shared_at
from systems.field.geometry import NEAR, strands
from systems.field.rules import Choice, Rules, Turn


@lru_cache(maxsize=1 << 14)
def _moves(verb: str, origin: Tile, targets: Mask) -> tuple[Action, ...]:
    return tuple([Action(verb, None, origin, target) for target in tiles_of(targets)])


def offer_steps(choice: Choice) -> list[Action]:
    free = choice.anywhere(Ground) & ~(choice.anywhere(Blocked) | choice.taken)
    actions: list[Action] = []
    for origin in tiles_of(choice.ready):
        actions += _moves("step", origin, NEAR[origin] & free)
    return actions


def offer_tunnels(choice: Choice) -> list[Action]:
    holes = choice.anywhere(Mouth)
    if not holes & choice.ready:
        return []
    gangs = [choice.where(Mushroom, gang) for gang in range(len(choice.read(Field).gangs))]
    free = holes & ~(choice.taken | strands(gangs))
    return [way for at in tiles_of(holes & choice.ready) for way in _moves("tunnel", at, free)]


def move(world: World, turn: Turn, origin: Tile, target: Tile) -> None:
    """Put the mushroom on `origin` on a free tile. Traps there spring, later in the turn."""
    if world.layers[Mushroom].all >> target & 1 or not world.layers[Ground].all >> target & 1:
        raise ValueError("A mushroom can only move to a free tile of the field.")
    world.set(world.on(origin, Mushroom), At(target))
    turn.arrived = turn.arrived & ~(1 << origin) | 1 << target


def _move(world: World, turn: Turn, barred: Mask) -> None:
    origin, target = turn.action.origin, turn.action.target
    assert origin is not None and target is not None
    if barred >> target & 1:
        turn.events.append(Bumped(turn.gang, origin, target))
    else:
        world.set(world.on(origin, Mushroom), shared_at(target))
        turn.arrived |= 1 << target


def step(world: World, turn: Turn) -> None:
    """Move from the action's origin to its target, or bump into whoever is hiding there."""
    _move(world, turn, world.layers[Mushroom].all)


def tunnel(world: World, turn: Turn) -> None:
    mushrooms = world.layers[Mushroom]
    _move(world, turn, mushrooms.all | strands(list(mushrooms.by.values())))


def plugin(rules: Rules) -> None:
    rules.add_action("step FROM TO", offer_steps, step)
    rules.add_action("tunnel FROM TO", offer_tunnels, tunnel)
    rules.secrets.announce(Bumped, lambda bump, viewer: viewer == bump.gang)
