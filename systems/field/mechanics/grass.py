"""Enemies do not see a mushroom in grass: it vanishes on going in, and appears on coming out."""

from collections.abc import Iterator

from components.events import Appeared, Event, Vanished
from components.field import GRASS, Cover, Mushroom, Teams
from components.tiles import EVERYWHERE, Mask
from components.world import Viewer
from systems.engine.world import World
from systems.field.mechanics.teams import team_tiles
from systems.field.rules import GangChange, Rules


def in_sight(world: World, viewer: Viewer, key: object) -> Mask:
    """The tiles on which the viewer would see a mushroom: out of cover, or one of its team's."""
    layers = world.layers
    cover = layers[Cover].all
    return ~cover | team_tiles(world, viewer) if cover & layers[Mushroom].all else ~cover


def _where_mushrooms_show(world: World, viewer: Viewer, gang: int) -> Mask:
    if viewer == gang:
        return EVERYWHERE
    layers = world.layers
    cover = layers[Cover].all
    shared = cover & layers[Mushroom].by[gang] and world.one(Teams).allied(gang, viewer)
    return EVERYWHERE if shared else ~cover


def _notice(change: GangChange) -> Iterator[Event]:
    """Whatever is not seen as a deployment or as a move is seen as hiding, or as coming out."""
    if change.deployed is None and change.moved is None:
        for at in change.gone:
            yield Vanished(at, change.gang)
        for at in change.came:
            yield Appeared(at, change.gang)


def plugin(rules: Rules) -> None:
    rules.add_ground(GRASS, Cover(), word="grass")
    rules.secrets.reveal(Cover)
    rules.secrets.reveal(Mushroom, _where_mushrooms_show)
    rules.add_noticer(_notice)
