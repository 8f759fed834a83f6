"""A mushroom that is not a leader dies when an enemy leader is next to it, however strong it is."""

from components.field import LEADER, Mushroom, Role
from systems.engine.world import World
from systems.field.geometry import around
from systems.field.mechanics.deaths import doom
from systems.field.mechanics.teams import enemies_of
from systems.field.rules import Rules, Turn
from systems.field.short_turns import OccasionalSystem, TurnKind


class Pores(OccasionalSystem):
    """Each leader dooms the enemies next to it that are not leaders."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.enemies_touch

    def process(self, world: World, turn: Turn) -> None:
        mushrooms = world.layers[Mushroom]
        if mushrooms.by == turn.apart:
            return  # no enemies touch
        leaders = world.layers[Role].by[LEADER]
        others = mushrooms.all ^ leaders  # `^` takes a part from the whole
        for gang, mine in sorted(mushrooms.by.items()):
            touched = around(leaders & mine) & others & ~mine
            if victims := touched and touched & enemies_of(world, gang):
                doom(turn, victims, "pores", leaders & mine)


def plugin(rules: Rules) -> None:
    # Where both apply, the snare is the cause, so it goes first.
    rules.schedule.add("doom", "core:pores", Pores(), after="core:snare")
