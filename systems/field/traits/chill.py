"""A role may freeze any enemy that arrives next to it, unless that enemy is in grass."""

from collections.abc import Collection
from dataclasses import dataclass

from components.field import Cover, Frozen, Mushroom
from components.tiles import tiles_of, without
from systems.engine.world import System, World
from systems.field.geometry import around
from systems.field.mechanics.teams import enemies_of
from systems.field.rules import Rules, Turn
from systems.field.traits.roles_in_play import with_role


@dataclass(frozen=True)
class Chill(System[Turn]):
    """The mover's newcomer is frozen if an enemy of these roles is next to it."""

    roles: Collection[str]

    def process(self, world: World, turn: Turn) -> None:
        mine = world.layers[Mushroom].by[turn.gang]
        cold = around(with_role(world, self.roles) & enemies_of(world, turn.gang))
        for at in tiles_of(without(turn.arrived & mine & cold, world.layers[Cover].all)):
            world.set(world.on(at, Mushroom), Frozen())


def add(rules: Rules, mod: str, roles: Collection[str]) -> None:
    rules.schedule.add("react", f"{mod}:chill", Chill(roles))
