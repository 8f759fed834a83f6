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


def view_of(world: World, rules: Rules, viewer: Viewer) -> View:
    sight = Sight(world, rules.secrets, viewer)
    board, progress = sight.read(field.Field), sight.read(field.Progress)
    roles = {at: role for role in rules.roles for at in tiles_of(sight.where(Role, role))}
    frozen = sight.where(Frozen)
    gangs = []
    for gang, entity in enumerate(board.gangs):
        caps = tiles_of(sight.where(Mushroom, gang))
        traps = (world.get(trap, At).tile for trap in traps_of(world, gang))
        gangs.append(
            GangView(
                out=gang not in sight.read(field.Standing).gangs,
                homes=tiles_of(sight.where(field.Home, gang)),
                reserve=sight.read(field.Reserve, entity).counts,
                mushrooms=tuple(Cap(at, roles.get(at), bool(frozen >> at & 1)) for at in caps),
                traps=tuple(at for at in traps if sight.where(Trap, gang) >> at & 1),
                patches=tiles_of(sight.where(field.Patch, gang)),
                leaders=sight.read(field.Leaders, entity).left,
            )
        )
    grounds = tuple((letter, sight.where(field.Ground, letter)) for letter in rules.grounds)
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
