"""Every tile has a kind of ground, which all can see and whose traits say what it does."""

from components.field import Dark, Ground
from components.tiles import Tile
from systems.engine.world import World
from systems.field.rules import Rules


def change_ground(world: World, rules: Rules, at: Tile, letter: str) -> None:
    """Turn a tile into another kind of ground, with that ground's traits in place of its own."""
    entity = world.on(at, Ground)
    if world.find(entity, Dark) is not None:
        return  # nothing may open up ground that the dusk has closed
    for trait in rules.grounds[world.get(entity, Ground).letter]:
        world.remove(entity, type(trait))
    for component in (Ground(letter), *rules.grounds[letter]):
        world.set(entity, component)


def plugin(rules: Rules) -> None:
    rules.secrets.reveal(Ground)
