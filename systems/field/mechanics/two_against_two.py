"""A house rule: in a round of four gangs, those in opposite corners are allies.

It uses only names that `game.api` gives a mod.
"""

from components.field import Field, OptionalRules
from components.presets import TWO_AGAINST_TWO
from systems.engine.world import System, World
from systems.field.mechanics.teams import ally
from systems.field.rules import Rules, Turn

PAIRS = ((0, 2), (1, 3))  # the seats go round the field, so the two teams also move by turns


class PairUp(System[Turn]):
    """Each gang is allied with the one that sits opposite."""

    def process(self, world: World, turn: Turn) -> None:
        if TWO_AGAINST_TWO in world.one(OptionalRules).names and len(world.one(Field).gangs) == 4:
            for pair in PAIRS:
                ally(world, turn, *pair)


def plugin(rules: Rules) -> None:
    rules.schedule.add("setup", "core:two_against_two", PairUp())
