"""A gang with no leader left collapses: all that it has goes, and its homes become nobody's."""

from components.events import Collapsed
from components.field import Field, Home, Leaders, Reserve, Standing
from components.tiles import tiles_of
from systems.engine.world import System, World
from systems.field.rules import Rules, Turn


def leaders_left(world: World) -> dict[int, int]:
    """How many leaders each standing gang has, on the field or in reserve."""
    entities = world.one(Field).gangs
    return {gang: world.get(entities[gang], Leaders).left for gang in world.one(Standing).gangs}


class Collapse(System[Turn]):
    """Each gang that has lost its last leader is cleared away, and is out of the round."""

    def process(self, world: World, turn: Turn) -> None:
        for gang, leaders in leaders_left(world).items():
            if leaders <= 0:
                _clear_away(world, turn.rules, gang)
                others = tuple(other for other in world.one(Standing).gangs if other != gang)
                world.put(Standing(others))
                turn.events.append(Collapsed(gang))


def _clear_away(world: World, rules: Rules, gang: int) -> None:
    # A search meets many collapses, so this reads the layers, which are quicker than a query.
    for kind in rules.pieces.values():
        layer = world.layers[kind]
        for at in tiles_of(layer.by[gang]):
            for entity, owner in layer.holders[at]:
                if owner == gang:
                    world.despawn(entity)
    for at in tiles_of(world.layers[Home].by[gang]):
        world.remove(world.on(at, Home), Home)
    entity = world.one(Field).gangs[gang]
    counts = world.get(entity, Reserve).counts
    world.set(entity, Reserve(tuple((role, 0) for role, _ in counts)))


def plugin(rules: Rules) -> None:
    rules.schedule.add("collapse", "core:collapse", Collapse())
    rules.secrets.announce(Collapsed)
