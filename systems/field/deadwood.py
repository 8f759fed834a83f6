"""Patches, and the new homes that four of them make."""

from components.field import DEADWOOD, STUMPLING, Ground, Home, Patch, Role, Trap
from components.tiles import Tile, tiles_of
from components.world import At
from systems.engine.world import System, World
from systems.field.geometry import squares
from systems.field.ground import change_ground
from systems.field.rules import Rules, Turn


def _sweep(world: World, at: Tile, kind: type) -> None:
    for entity, _ in world.layers[kind].holders.get(at, ()):
        world.despawn(entity)


def leave_patch(world: World, gang: int, at: Tile) -> None:
    _sweep(world, at, Patch)
    world.spawn(Patch(gang), At(at))


class Harden(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        if not turn.dropped:
            return
        patches = world.layers[Patch].by[turn.gang]
        if world.layers[Role].by[STUMPLING] & turn.dropped:
            for dropped in tiles_of(turn.dropped):
                for at in tiles_of(squares(patches, dropped)):
                    _sweep(world, at, Patch)
                    _sweep(world, at, Trap)
                    change_ground(world, turn.rules, at, DEADWOOD)
                    world.set(world.on(at, Ground), Home(turn.gang))


def plugin(rules: Rules) -> None:
    rules.add_drop(STUMPLING, Patch, leave_patch)
    rules.schedule.add("react", "core:harden", Harden())
