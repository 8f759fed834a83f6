"""Builds a viewer's view of the field from their sight. Each rule says who sees what."""

from functools import lru_cache

from components import field
from components.field import Frozen, Mushroom, Role
from components.tiles import Mask, column_row, tiles_of
from components.views import Cap, GangView, View
from components.world import ROOT, Viewer
from systems.engine.sight import Sight
from systems.engine.world import World
from systems.field.extras import extras_of
from systems.field.mechanics.traps import seen_traps
from systems.field.rules import Rules

# Most of a view is as it was a turn ago, and finding a frozen dataclass is quicker than making it.
_cap = lru_cache(maxsize=1 << 12)(Cap)
_gang_view = lru_cache(maxsize=1 << 12)(GangView)


@lru_cache(maxsize=64)
def _terrain(size: int, grounds: tuple[tuple[str, Mask], ...]) -> tuple[str, ...]:
    rows = [[""] * size for _ in range(size)]
    for letter, mask in grounds:
        for column, row in map(column_row, tiles_of(mask)):
            rows[row][column] = letter
    return tuple("".join(row) for row in reversed(rows))


def view_of(world: World, rules: Rules, viewer: Viewer) -> View:
    sight = Sight(world, rules.secrets, viewer)
    where, read = sight.where, sight.read
    board, progress, standing = read(field.Field), read(field.Progress), read(field.Standing).gangs
    roles = {at: role for role in rules.roles for at in tiles_of(where(Role, role))}
    frozen = tiles_of(where(Frozen, None))
    gangs = []
    for gang, entity in enumerate(board.gangs):
        caps = [_cap(at, roles.get(at), at in frozen) for at in tiles_of(where(Mushroom, gang))]
        gangs.append(
            _gang_view(
                gang not in standing,
                tiles_of(where(field.Home, gang)),
                read(field.Reserve, entity).counts,
                tuple(caps),
                seen_traps(world, sight, gang),
                tiles_of(where(field.Patch, gang)),
                read(field.Leaders, entity).left,
            )
        )
    grounds = tuple([(letter, where(field.Ground, letter)) for letter in rules.grounds])
    terrain, result = _terrain(board.size, grounds), world.find(ROOT, field.Result)
    modded = rules.components or rules.mods_set_up
    extras = extras_of(world, rules, sight) if modded else None
    optional_rules, dusk = world.one(field.OptionalRules).names, world.find(ROOT, field.Dusk)
    turn, to_move = progress.turn, progress.to_move
    teams = world.one(field.Teams)
    return View(terrain, turn, to_move, result, tuple(gangs), extras, optional_rules, dusk, teams)
