"""In moss only a mushroom's cap shows, so nobody sees its role, not even its owner."""

from components.field import MOSS, Role, Soft, Veil
from components.tiles import Mask
from components.world import Viewer
from systems.engine.world import World
from systems.field.mechanics.grass import in_sight
from systems.field.rules import Rules


def unveiled(world: World, viewer: Viewer, role: object) -> Mask:
    """The tiles on which the viewer would see a mushroom's role."""
    return in_sight(world, viewer, role) & ~world.layers[Veil].all


def plugin(rules: Rules) -> None:
    rules.add_ground(MOSS, Soft(), Veil(), word="moss")
    rules.secrets.reveal(Veil)
    rules.secrets.reveal(Role, unveiled)
