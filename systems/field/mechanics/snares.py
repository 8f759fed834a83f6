"""A mushroom dies when an enemy next to it has a higher strength."""

from components.field import Mushroom
from systems.engine.world import World
from systems.field.geometry import around
from systems.field.mechanics.deaths import doom
from systems.field.mechanics.teams import enemies_of
from systems.field.rules import Rules, Turn
from systems.field.short_turns import OccasionalSystem, TurnKind


class Snare(OccasionalSystem):
    """Each web dooms the enemies next to it, except for those in a web that is as strong."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.enemies_touch

    def process(self, world: World, turn: Turn) -> None:
        mushrooms = world.layers[Mushroom]
        if mushrooms.by == turn.apart:
            return  # no enemies touch, as on most turns, so no web need be counted
        for web in turn.groups:
            if not web.strength:
                continue
            # `^` takes a part from the whole. Only a touch makes it worth asking who is an enemy.
            touched = around(web.members) & (mushrooms.all ^ mushrooms.by[web.gang])
            if victims := touched and touched & enemies_of(world, web.gang):
                for other in turn.groups:
                    if other.strength >= web.strength:
                        victims &= ~other.members
                doom(turn, victims, "snare", web.members)


def plugin(rules: Rules) -> None:
    rules.schedule.add("doom", "core:snare", Snare())
