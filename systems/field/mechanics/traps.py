"""A trapper drops a trap, which freezes the first enemy to step on it.

A gang keeps two at most, they go when its trapper dies, and moss hides them from enemies.
"""

from collections.abc import Iterator

from components.events import Died, Event, TrapGone, TrapSet
from components.extras import TRAP
from components.field import TRAPPER, Frozen, Mushroom, Teams, Trap, Veil
from components.tiles import EVERYWHERE, Mask, Tile, holds, tiles_of
from components.world import At, Entity, Viewer
from systems.engine.sight import Sight
from systems.engine.world import System, World, shared, shared_at
from systems.field.rules import GangChange, Rules, Turn

MOST_TRAPS = 2


def traps_of(world: World, gang: int) -> list[Entity]:
    """A gang's traps, with the oldest first."""
    # This is `world.query(Trap)` by way of the layer, which is quicker after a write.
    layer = world.layers[Trap]
    held = (holder for at in tiles_of(layer.by[gang]) for holder in layer.holders[at])
    return sorted(entity for entity, owner in held if owner == gang)


def set_trap(world: World, gang: int, at: Tile) -> None:
    """Set a trap, and lift the oldest if that makes too many."""
    world.spawn(shared(Trap, gang), shared_at(at))
    for old in traps_of(world, gang)[:-MOST_TRAPS]:
        world.despawn(old)


class Spring(System[Turn]):
    """An enemy that arrives on a trap uses it up, and is frozen."""

    def process(self, world: World, turn: Turn) -> None:
        traps = world.layers[Trap]
        trodden_on = turn.arrived & traps.all
        if not trodden_on:
            return
        for at in tiles_of(trodden_on):
            victim = world.on(at, Mushroom)
            team = world.one(Teams).of(world.get(victim, Mushroom).gang)
            for trap, owner in traps.holders[at]:
                if owner not in team:
                    world.despawn(trap)
                    world.set(victim, Frozen())


class Disarm(System[Turn]):
    """A dying trapper's traps go with it."""

    def process(self, world: World, turn: Turn) -> None:
        for event in turn.events:
            if isinstance(event, Died) and event.wave == turn.wave and event.role == TRAPPER:
                for trap in traps_of(world, event.gang):
                    world.despawn(trap)


def _where_traps_show(world: World, viewer: Viewer, gang: int) -> Mask:
    friendly = viewer == gang or world.one(Teams).allied(gang, viewer)
    return EVERYWHERE if friendly else ~world.layers[Veil].all


def seen_traps(world: World, sight: Sight, gang: int) -> tuple[Tile, ...]:
    """Where a viewer sees a gang's traps, with the oldest first."""
    seen = sight.where(Trap, gang)
    if seen.bit_count() < 2:
        return tiles_of(seen)
    tiles = [world.get(trap, At).tile for trap in traps_of(world, gang)]
    return tuple([at for at in tiles if holds(seen, at)])


def _notice(change: GangChange) -> Iterator[Event]:
    for at in sorted(change.before.traps):
        if at not in change.after.traps:
            yield TrapGone(at, change.gang)
    for at in change.after.traps:
        if at not in change.before.traps:
            yield TrapSet(at, change.gang)


def plugin(rules: Rules) -> None:
    rules.add_piece(TRAP, Trap)
    rules.add_drop(TRAPPER, Trap, set_trap)
    rules.schedule.add("react", "core:spring", Spring(), before="core:harden")
    rules.schedule.add("fall", "core:disarm", Disarm(), after="core:fall")
    rules.secrets.reveal(Trap, _where_traps_show)
    rules.add_noticer(_notice)
