"""Setting and springing traps, and thawing their victims."""

from components.events import Died
from components.field import TRAPPER, Frozen, Mushroom, Trap
from components.tiles import Tile, tiles_of
from components.world import At, Entity
from systems.engine.world import System, World
from systems.field.rules import Rules, Turn

MOST_TRAPS = 2


def traps_of(world: World, gang: int) -> list[Entity]:
    """The oldest first: entities are numbered in the order that they were spawned."""
    layer = world.layers[Trap]
    held = (holder for at in tiles_of(layer.by[gang]) for holder in layer.holders[at])
    return sorted(entity for entity, owner in held if owner == gang)


def set_trap(world: World, gang: int, at: Tile) -> None:
    world.spawn(Trap(gang), At(at))
    for old in traps_of(world, gang)[:-MOST_TRAPS]:
        world.despawn(old)


class Spring(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        traps = world.layers[Trap]
        if not turn.arrived & traps.all:
            return
        for at in tiles_of(turn.arrived & traps.all):
            victim = world.on(at, Mushroom)
            for trap, owner in traps.holders[at]:
                if owner != world.get(victim, Mushroom).gang:
                    world.despawn(trap)
                    world.set(victim, Frozen())


class Thaw(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        if frozen := world.layers[Frozen].all:
            for at in tiles_of(frozen & world.layers[Mushroom].by[turn.gang] & ~turn.arrived):
                world.remove(world.on(at, Frozen), Frozen)


class Disarm(System[Turn]):
    """A dying trapper's traps go with it."""

    def process(self, world: World, turn: Turn) -> None:
        for event in turn.events:
            if isinstance(event, Died) and (event.wave, event.role) == (turn.wave, TRAPPER):
                for trap in traps_of(world, event.gang):
                    world.despawn(trap)


def plugin(rules: Rules) -> None:
    rules.add_drop(TRAPPER, Trap, set_trap)
    rules.schedule.add("react", "core:spring", Spring())
    rules.schedule.add("fall", "core:disarm", Disarm(), after="core:fall")
    rules.schedule.add("end", "core:thaw", Thaw(), before="core:advance")
