"""A role may resist pores, webs or traps. A trap that it steps on is still used up."""

from collections.abc import Collection
from dataclasses import dataclass

from components.field import Frozen, Mushroom
from components.tiles import holds, tiles_of
from systems.engine.world import System, World
from systems.field.rules import Rules, Turn
from systems.field.traits.roles_in_play import with_role

DANGERS = ("pores", "webs", "traps")


@dataclass(frozen=True)
class Spare(System[Turn]):
    """Mushrooms of these roles are spared one cause of death, but not those that come after it."""

    roles: Collection[str]
    cause: str

    def process(self, world: World, turn: Turn) -> None:
        for at, (cause, _) in list(turn.doomed.items()):
            if cause.rpartition(":")[2] == self.cause and holds(with_role(world, self.roles), at):
                del turn.doomed[at]


@dataclass(frozen=True)
class ShakeOff(System[Turn]):
    """A mushroom of these roles that a trap has just frozen is free again."""

    roles: Collection[str]

    def process(self, world: World, turn: Turn) -> None:
        for at in tiles_of(turn.arrived & world.layers[Frozen].all & with_role(world, self.roles)):
            world.remove(world.on(at, Mushroom), Frozen)


def add(rules: Rules, mod: str, danger: str, roles: Collection[str]) -> None:
    name = f"{mod}:resist-{danger}"
    if danger == "traps":
        rules.schedule.add("react", name, ShakeOff(roles), after="core:spring")
    elif danger == "webs":
        rules.schedule.add("doom", name, Spare(roles, "snare"), before="core:pores")
    else:
        rules.schedule.add("doom", name, Spare(roles, "pores"), before="core:charge")
