"""Who sees what on the field, and the views built from that."""

from functools import lru_cache

from components import field
from components.field import Cover, Frozen, Mushroom, Role, Trap, Veil
from components.tiles import EVERYWHERE, Mask, column_row, tiles_of
from components.views import Cap, GangView, View
from components.world import ROOT, At, Viewer
from systems.engine.sight import Sight
from systems.engine.world import World
from systems.field.extras import extras_of
from systems.field.rules import SETUP, Rules
from systems.field.traps import traps_of

PUBLIC_COMPONENTS = (
    *(field.Ground, field.Blocked, field.Soft, Veil, Cover, field.Mouth, field.Home, field.Patch),
    *(field.Field, field.Reserve, field.Leaders, field.Standing, field.Progress, field.Options),
)


def _mushrooms(world: World, viewer: Viewer, gang: int) -> Mask:
    return EVERYWHERE if viewer == gang else ~world.layers[Cover].all


def in_sight(world: World, viewer: Viewer, key: object) -> Mask:
    """Wherever the viewer would see a mushroom."""
    return ~world.layers[Cover].all | world.layers[Mushroom].by[viewer]


def unveiled(world: World, viewer: Viewer, role: object) -> Mask:
    """Wherever the viewer would see a mushroom's role."""
    return in_sight(world, viewer, role) & ~world.layers[Veil].all


def _traps(world: World, viewer: Viewer, gang: int) -> Mask:
    return EVERYWHERE if viewer == gang else ~world.layers[Veil].all


@lru_cache(maxsize=64)
def _terrain(size: int, grounds: tuple[tuple[str, Mask], ...]) -> tuple[str, ...]:
    rows = [[""] * size for _ in range(size)]
    for letter, mask in grounds:
        for column, row in map(column_row, tiles_of(mask)):
            rows[row][column] = letter
    return tuple("".join(row) for row in reversed(rows))


_cap = lru_cache(maxsize=1 << 12)(Cap)
_gang = lru_cache(maxsize=1 << 12)(GangView)


def view_of(world: World, rules: Rules, viewer: Viewer) -> View:
    sight = Sight(world, rules.secrets, viewer)
    where, read = sight.where, sight.read
    board, progress, standing = read(field.Field), read(field.Progress), read(field.Standing).gangs
    roles = {at: role for role in rules.roles for at in tiles_of(where(Role, role))}
    frozen, gangs = tiles_of(where(Frozen)), []
    for gang, entity in enumerate(board.gangs):
        caps = [_cap(at, roles.get(at), at in frozen) for at in tiles_of(where(Mushroom, gang))]
        traps = tiles_of(where(Trap, gang))
        if len(traps) > 1:
            oldest_first = (world.get(trap, At).tile for trap in traps_of(world, gang))
            traps = tuple([at for at in oldest_first if at in traps])
        gangs.append(
            _gang(
                gang not in standing,
                tiles_of(where(field.Home, gang)),
                read(field.Reserve, entity).counts,
                tuple(caps),
                traps,
                tiles_of(where(field.Patch, gang)),
                read(field.Leaders, entity).left,
            )
        )
    grounds = tuple([(letter, where(field.Ground, letter)) for letter in rules.grounds])
    terrain, result = _terrain(board.size, grounds), world.find(ROOT, field.Result)
    modded = rules.components or rules.schedule.steps[SETUP]
    extras = extras_of(world, rules, sight) if modded else None
    return View(terrain, progress.turn, progress.to_move, result, tuple(gangs), extras)


def plugin(rules: Rules) -> None:
    for kind in PUBLIC_COMPONENTS:
        rules.secrets.reveal(kind)
    rules.secrets.reveal(Mushroom, _mushrooms)
    rules.secrets.reveal(Frozen, in_sight)
    rules.secrets.reveal(Role, unveiled)
    rules.secrets.reveal(Trap, _traps)
