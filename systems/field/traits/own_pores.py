"""A role with pores kills the enemies next to it that are not leaders, as a leader does."""

from collections.abc import Collection
from dataclasses import dataclass

from components.field import LEADER, Mushroom, Role
from components.tiles import without
from systems.engine.world import System, World
from systems.field.geometry import around
from systems.field.mechanics.deaths import doom
from systems.field.mechanics.teams import enemies_of
from systems.field.rules import Rules, Turn
from systems.field.traits.roles_in_play import with_role


@dataclass(frozen=True)
class OwnPores(System[Turn]):
    """Each mushroom of these roles dooms the enemies next to it that are not leaders."""

    roles: Collection[str]
    cause: str

    def process(self, world: World, turn: Turn) -> None:
        mushrooms, killers = world.layers[Mushroom], with_role(world, self.roles)
        if not killers:
            return
        others = without(mushrooms.all, world.layers[Role].by[LEADER])
        for gang, mine in sorted(mushrooms.by.items()):
            if victims := around(killers & mine) & others & enemies_of(world, gang):
                doom(turn, victims, self.cause, killers & mine)


def add(rules: Rules, mod: str, roles: Collection[str]) -> None:
    name = f"{mod}:pores"
    rules.schedule.add("doom", name, OwnPores(roles, name), after="core:pores")
