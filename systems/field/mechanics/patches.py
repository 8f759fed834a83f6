"""A stumpling drops a patch in its gang's colour, which all can see and which replaces any other.

Four of them in a square make a home: see `new_homes.py`.
"""

from collections.abc import Iterator

from components.events import Event, PatchGone, PatchSet
from components.extras import PATCH
from components.field import STUMPLING, Patch
from components.tiles import Tile
from systems.engine.world import World, shared, shared_at
from systems.field.rules import GangChange, Rules


def leave_patch(world: World, gang: int, at: Tile) -> None:
    for old in world.all_on(at, Patch):
        world.despawn(old)
    world.spawn(shared(Patch, gang), shared_at(at))


def _notice(change: GangChange) -> Iterator[Event]:
    before, after = change.before, change.after
    for at in before.patches:
        became_a_home = at in after.homes and at not in before.homes
        if at not in after.patches and not became_a_home:
            yield PatchGone(at, change.gang)
    for at in after.patches:
        if at not in before.patches:
            yield PatchSet(at, change.gang)


def plugin(rules: Rules) -> None:
    rules.add_piece(PATCH, Patch)
    rules.add_drop(STUMPLING, Patch, leave_patch)
    rules.secrets.reveal(Patch)
    rules.add_noticer(_notice)
