"""Works out every gang's webs and loose chains for the wave."""

from components.field import Mushroom, Standing
from components.views import Group
from systems.engine.world import System, World
from systems.field.geometry import gaps, groups
from systems.field.rules import Rules, Turn


class Weave(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        layer = world.layers[Mushroom]
        woven: tuple[Group, ...] = ()
        for gang in world.one(Standing).gangs:
            mine = layer.by[gang]
            woven += groups(gang, mine, gaps(mine) & (layer.all ^ mine))
        turn.groups = woven


def plugin(rules: Rules) -> None:
    rules.schedule.add("weave", "core:weave", Weave())
