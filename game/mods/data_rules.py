"""Adds the roles and tiles of a mod's data files to the field's rules."""

from collections.abc import Sequence

from components.field import Patch, Trap
from components.mods import Mod
from game.mods.data_pieces import DataRole, data_roles, data_tiles, refused_at
from systems.field.mechanics.patches import leave_patch
from systems.field.mechanics.traps import set_trap
from systems.field.rules import Rules
from systems.field.traits import (
    chill,
    keen_sight,
    long_moves,
    own_pores,
    resistance,
    sprouting,
    web_strength,
)


def add_pieces(mod: Mod, rules: Rules) -> None:
    for file, tile in data_tiles(mod):
        with refused_at(mod, file, tile.table, "letter"):
            rules.add_ground(tile.letter, *tile.traits, name=tile.id, share=tile.share)
    roles = []
    for file, role in data_roles(mod):
        if role.count == 0 and ":" in role.id:
            continue  # a setting may leave a new role out
        with refused_at(mod, file, role.table, "count"):
            if role.count is not None:
                rules.add_role(role.id, role.count)
        _set_drop(rules, role)
        roles.append(role)
    _add_traits(rules, mod.name, roles)


def _set_drop(rules: Rules, role: DataRole) -> None:
    if role.drops is not None:
        rules.drops.pop(role.id, None)
    if role.drops == "trap":
        rules.add_drop(role.id, Trap, set_trap)
    elif role.drops == "patch":
        rules.add_drop(role.id, Patch, leave_patch)


def _add_traits(rules: Rules, mod: str, roles: Sequence[DataRole]) -> None:
    """Add only the traits that some role has, since each costs the bots time."""
    if gaits := {role.id: role.gait for role in roles if role.gait != long_moves.Gait()}:
        long_moves.add(rules, mod, gaits)
    if sprouters := [role.id for role in roles if role.sprouts]:
        sprouting.add(rules, mod, sprouters)
    if killers := [role.id for role in roles if role.pores]:
        own_pores.add(rules, mod, killers)
    if cold := [role.id for role in roles if role.chills]:
        chill.add(rules, mod, cold)
    if strengths := {role.id: role.strength for role in roles if role.strength > 1}:
        web_strength.add(rules, mod, strengths)
    if ranges := {role.id: role.sees for role in roles if role.sees}:
        keen_sight.add(rules, ranges)
    for danger in resistance.DANGERS:
        if hardy := [role.id for role in roles if danger in role.resists]:
            resistance.add(rules, mod, danger, hardy)
