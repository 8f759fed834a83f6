"""The six kinds of tile, each a set of traits."""

from components.field import (
    DEADWOOD,
    GRASS,
    HOLE,
    MOSS,
    MUD,
    WATER,
    Blocked,
    Cover,
    Ground,
    Mouth,
    Soft,
    Veil,
)
from components.tiles import Tile
from systems.engine.world import World
from systems.field.rules import Rules


def change_ground(world: World, rules: Rules, at: Tile, letter: str) -> None:
    entity = world.on(at, Ground)
    for trait in rules.grounds[world.get(entity, Ground).letter]:
        world.remove(entity, type(trait))
    for component in (Ground(letter), *rules.grounds[letter]):
        world.set(entity, component)


def plugin(rules: Rules) -> None:
    rules.add_ground(MUD, Soft())
    rules.add_ground(MOSS, Soft(), Veil())
    rules.add_ground(GRASS, Cover())
    rules.add_ground(WATER, Blocked())
    rules.add_ground(DEADWOOD)
    rules.add_ground(HOLE, Mouth())
