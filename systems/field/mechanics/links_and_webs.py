"""A gang's mushrooms link up to two tiles apart in a line, and are a web if each links to all.

A web's strength is its size. Any other group is a loose chain, of strength 0. Only an enemy in the
gap cuts a link, and allies do not link to each other. `geometry.groups` does the counting.
"""

from components.field import Mushroom, Standing, Teams
from systems.engine.world import System, World
from systems.field.geometry import any_touch
from systems.field.rules import Rules, Turn


class Weave(System[Turn]):
    """Every gang's webs and loose chains are worked out afresh, for this wave of deaths."""

    def process(self, world: World, turn: Turn) -> None:
        mushrooms = world.layers[Mushroom]
        tiles = mushrooms.by.copy()
        # `turn.groups` counts them from this, if anything asks for them.
        turn.uncounted = world.one(Standing).gangs, tiles, mushrooms.all, world.one(Teams)
        turn.apart = None if any_touch(tiles.values()) else tiles


def plugin(rules: Rules) -> None:
    rules.schedule.add("weave", "core:weave", Weave())
