"""A mushroom dies when an enemy next to it has a higher strength."""

from components.field import Mushroom
from systems.engine.world import System, World
from systems.field.geometry import any_touch, around
from systems.field.mechanics.deaths import doom
from systems.field.rules import Rules, Turn


class Snare(System[Turn]):
    """Each web dooms the enemies next to it, except for those in a web that is as strong."""

    def process(self, world: World, turn: Turn) -> None:
        mushrooms = world.layers[Mushroom]
        # A mod may have moved someone since the webs were woven, or have woven its own.
        as_woven = turn.uncounted is not None and turn.uncounted[1] == mushrooms.by
        if as_woven and not any_touch(mushrooms.by.values()):
            return  # as on most turns, so no web need be counted
        for web in turn.groups:
            if not web.strength:
                continue
            enemies = mushrooms.all ^ mushrooms.by[web.gang]  # `^` takes a part from the whole
            if victims := around(web.members) & enemies:
                for other in turn.groups:
                    if other.strength >= web.strength:
                        victims &= ~other.members
                doom(turn, victims, "snare", web.members)


def plugin(rules: Rules) -> None:
    rules.schedule.add("doom", "core:snare", Snare())
