"""Works out every gang's webs and loose chains for the wave."""

from components.field import Mushroom, Standing
from components.views import Group
from systems.engine.world import System, World
from systems.field.geometry import groups, reach
from systems.field.rules import Rules, Turn


class Weave(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        layer = world.layers[Mushroom]
        woven: tuple[Group, ...] = ()
        for gang in world.one(Standing).gangs:
            linked, gaps = reach(mine := layer.by[gang])
            if linked:
                woven += groups(gang, linked, gaps and gaps & (layer.all ^ mine))
        turn.groups = woven


def plugin(rules: Rules) -> None:
    rules.schedule.add("weave", "core:weave", Weave())
