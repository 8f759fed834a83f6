"""A gang may put a mushroom from its reserve on an empty tile of any of its homes."""

from collections.abc import Iterator

from components.actions import Action, shared_action
from components.events import Deployed, Event
from components.field import Mushroom, Role
from components.tiles import Mask, holds, tile_mask, tile_name, tiles_of
from systems.engine.memo import quick_cache
from systems.engine.world import World, shared, shared_at
from systems.field.mechanics.gangs import restock
from systems.field.rules import Choice, GangChange, Rules, Turn


@quick_cache(1 << 12)
def _deployments(reserve: tuple[tuple[str, int], ...], homes: Mask) -> tuple[Action, ...]:
    roles = [role for role, count in reserve if count]
    return tuple(
        shared_action("deploy", role, None, at) for role in roles for at in tiles_of(homes)
    )


def offer(choice: Choice) -> tuple[Action, ...]:
    return _deployments(choice.reserve(), choice.homes & ~choice.taken)


def refuse(choice: Choice, action: Action) -> str | None:
    role, at = action.role, action.target
    assert role is not None and at is not None
    if not dict(choice.reserve())[role]:
        return f"gang {choice.gang} has no {role} in reserve"
    if not holds(choice.homes, at):
        return f"{tile_name(at)} is not a home of gang {choice.gang}"
    return choice.why_not_empty(at)


def deploy(world: World, turn: Turn) -> None:
    role, at = turn.action.role, turn.action.target
    assert role is not None and at is not None
    restock(world, turn.gang, role, -1)
    world.spawn(shared(Mushroom, turn.gang), shared(Role, role), shared_at(at))
    turn.arrived |= tile_mask(at)


def _notice(change: GangChange) -> Iterator[Event]:
    if change.deployed is not None:
        at, role = change.deployed
        yield Deployed(at, change.gang, role)


def plugin(rules: Rules) -> None:
    rules.add_action("deploy ROLE TILE", offer, deploy, refuse)
    rules.add_noticer(_notice)
