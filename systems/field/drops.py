"""The `drop` action. What it leaves depends on the role, which moss hides even from its owner."""

from functools import cache, lru_cache

from components.actions import Action
from components.field import Mushroom, Role, Soft, Veil
from components.tiles import Mask, Tile, tiles_of
from systems.engine.world import World
from systems.field.rules import Choice, Rules, Turn


@lru_cache(maxsize=1 << 12)
def _drops(able: Mask) -> tuple[Action, ...]:
    return tuple([_dropping(at) for at in tiles_of(able)])


@cache
def _dropping(at: Tile) -> Action:
    return Action("drop", None, at)


def offer(choice: Choice) -> list[Action]:
    ready = choice.ready & choice.anywhere(Soft)
    able = ready & choice.anywhere(Veil)
    if ready != able:
        for role, drop in choice.rules.drops.items():
            if carriers := ready & choice.where(Role, role):
                able |= carriers & ~choice.where(drop.leaves, choice.gang)
    return list(_drops(able))


def perform(world: World, turn: Turn) -> None:
    at = turn.action.origin
    assert at is not None
    drop = turn.rules.drops.get(world.get(world.on(at, Mushroom), Role).name)
    # Anything else is a feint.
    if drop is not None and not world.layers[drop.leaves].by[turn.gang] >> at & 1:
        drop.place(world, turn.gang, at)
        turn.dropped |= 1 << at


def plugin(rules: Rules) -> None:
    rules.add_action("drop TILE", offer, perform)
