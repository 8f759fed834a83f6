"""Finds the mushrooms that have a trait."""

from collections.abc import Iterable

from components.field import Role, Veil
from components.tiles import Mask
from systems.engine.world import World


def with_role(world: World, roles: Iterable[str]) -> Mask:
    """The tiles of the mushrooms that have any of these roles."""
    by_role = world.layers[Role].by
    return sum(by_role[role] for role in roles)  # no two share a tile, so this is their union


def out_of_moss(world: World, roles: Iterable[str]) -> Mask:
    """Those of them whose owners can see their role, and so know what to expect of them."""
    return with_role(world, roles) & ~world.layers[Veil].all
