"""A role may show its team whoever hides in the grass near it, unless it stands in moss itself."""

from collections.abc import Iterable, Mapping
from functools import partial

from components.events import Event
from components.field import Cover, Frozen, Mushroom, Role, Veil
from components.tiles import Mask, mask_of
from components.views import View
from components.world import Viewer
from systems.engine.sight import Showing
from systems.engine.world import World
from systems.field.geometry import around
from systems.field.mechanics.teams import team_tiles
from systems.field.rules import GangChange, Rules
from systems.field.traits.roles_in_play import out_of_moss


def _within(tiles: Mask, steps: int) -> Mask:
    for _ in range(steps):
        tiles = around(tiles)
    return tiles


def _widened(ranges: Mapping[str, int], kind: type, usual: Showing) -> Showing:
    def showing(world: World, viewer: Viewer, key: object) -> Mask:
        mine, watched = team_tiles(world, viewer), 0
        for role, steps in ranges.items():
            watched |= _within(mine & out_of_moss(world, [role]), steps)
        if kind is Role:
            watched &= ~world.layers[Veil].all
        return usual(world, viewer, key) | watched

    return showing


def _watched(ranges: Mapping[str, int], view: View, gang: int) -> Mask:
    watched = 0
    caps = [cap for member in view.teams.of(gang) for cap in view.gangs[member].mushrooms]
    for role, steps in ranges.items():
        lookouts = (cap.at for cap in caps if cap.role == role)
        watched |= _within(mask_of(lookouts), steps)
    return watched


def _tell_glimpses_apart(change: GangChange) -> Iterable[Event]:
    """When a lookout moves, one enemy may leave its sight as another enters. Neither has moved."""
    if change.moved and change.gang != change.view.to_move:
        grounds = map(change.view.ground, change.moved)
        if all(change.rules.has_trait(ground, Cover) for ground in grounds):
            change.moved = None
    return ()


def add(rules: Rules, ranges: Mapping[str, int]) -> None:
    for kind in (Mushroom, Role, Frozen):
        if usual := rules.secrets.showings[kind]:
            rules.secrets.reveal(kind, _widened(ranges, kind, usual))
    rules.lookouts.append(partial(_watched, ranges))
    rules.noticers.insert(0, _tell_glimpses_apart)
