"""A mushroom on mud or moss may drop whatever its role leaves, unless its gang has one there.

Moss hides the role even from the owner, so every mushroom there may try. If it has nothing new to
drop, that is a feint, and does nothing.
"""

from components.actions import Action, shared_action
from components.field import Mushroom, Role, Soft
from components.tiles import holds, tile_mask, tile_name
from systems.engine.world import World
from systems.field.geometry import NEAR
from systems.field.rules import Choice, Rules, Turn

_DROP_AT = [shared_action("drop", None, at) for at in range(len(NEAR))]


def offer(choice: Choice) -> list[Action]:
    ready = choice.ready & choice.soft
    able = ready & choice.veiled
    known = ready ^ able  # those whose roles show
    for role, drop in choice.rules.drops.items():
        if known and (carriers := known & choice.where(Role, role)):
            able |= carriers & ~choice.where(drop.leaves, choice.gang)
            known ^= carriers
    actions: list[Action] = []
    while able:  # `tiles_of(able)`, from the last, since its cache would seldom hold these tiles
        at = able.bit_length() - 1
        able ^= 1 << at
        actions.insert(0, _DROP_AT[at])
    return actions


def refuse(choice: Choice, action: Action) -> str | None:
    at = action.origin
    assert at is not None
    if reason := choice.why_not_ready(at):
        return reason
    if not holds(choice.soft, at):
        return f"{tile_name(at)} is neither {' nor '.join(choice.rules.words_for(Soft))}"
    role = choice.seen_at(at, Role)
    if role is not None and action not in offer(choice):
        return f"the {role.name} on {tile_name(at)} has nothing new to drop there"
    return None


def perform(world: World, turn: Turn) -> None:
    at = turn.action.origin
    assert at is not None
    drop = turn.rules.drops.get(world.get(world.on(at, Mushroom), Role).name)
    if drop is None or holds(world.layers[drop.leaves].by[turn.gang], at):
        return  # a feint
    drop.place(world, turn.gang, at)
    turn.dropped |= tile_mask(at)


def plugin(rules: Rules) -> None:
    rules.add_action("drop TILE", offer, perform, refuse)
