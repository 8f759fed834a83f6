"""A mushroom that is not a leader dies when an enemy leader is next to it, however strong it is."""

from functools import lru_cache

from components.field import LEADER, Mushroom, Role
from systems.engine.world import System, World
from systems.field.geometry import around
from systems.field.mechanics.deaths import doom
from systems.field.rules import Rules, Turn

_around_leaders = lru_cache(maxsize=256)(around)  # most turns move no leader


class Pores(System[Turn]):
    """Each leader dooms the enemies next to it that are not leaders."""

    def process(self, world: World, turn: Turn) -> None:
        mushrooms = world.layers[Mushroom]
        leaders = world.layers[Role].by[LEADER]
        others = mushrooms.all ^ leaders  # `^` takes a part from the whole
        if exposed := _around_leaders(leaders) & others:
            for gang in sorted(mushrooms.by):
                mine = mushrooms.by[gang]
                if victims := around(leaders & mine) & exposed & ~mine:
                    doom(turn, victims, "pores", leaders & mine)


def plugin(rules: Rules) -> None:
    # Where both apply, the snare is the cause, so it goes first.
    rules.schedule.add("doom", "core:pores", Pores(), after="core:snare")
