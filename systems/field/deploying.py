"""Deploying, and the rule that a leader must show up."""

from functools import lru_cache

from components.actions import PASS, Action
from components.field import LEADER, Field, Home, Leaders, Mushroom, Options, Progress, Role
from components.tiles import Mask, tiles_of
from components.world import At
from systems.engine.world import System, World
from systems.field.gangs import restock
from systems.field.rules import Choice, Rules, Turn

GRACE_TURNS = 5  # for each gang that started the round


@lru_cache(maxsize=1 << 12)
def _deployments(reserve: tuple[tuple[str, int], ...], homes: Mask) -> tuple[Action, ...]:
    roles = [role for role, count in reserve if count]
    return tuple(Action("deploy", role, None, at) for role in roles for at in tiles_of(homes))


def offer(choice: Choice) -> tuple[Action, ...]:
    return _deployments(choice.reserve(), choice.where(Home, choice.gang) & ~choice.taken)


def deploy(world: World, turn: Turn) -> None:
    role, at = turn.action.role, turn.action.target
    assert role is not None and at is not None
    restock(world, turn.gang, role, -1)
    world.spawn(Mushroom(turn.gang), Role(role), At(at))
    turn.arrived |= 1 << at


def leader_due(choice: Choice) -> int | None:
    """Turns of the round left before the gang must show a leader; None while it need not."""
    field = choice.read(Field)
    if choice.read(Leaders, field.gangs[choice.gang]).left > dict(choice.reserve())[LEADER]:
        return None
    if choice.read(Options).leaders_may_hide:
        return None
    return max(0, GRACE_TURNS * len(field.gangs) - choice.read(Progress).turn)


def forced_leaders(choice: Choice) -> list[Action]:
    if leader_due(choice) != 0:
        return []
    return [action for action in offer(choice) if action.role == LEADER]


def limit(choice: Choice, actions: list[Action]) -> list[Action]:
    forced = forced_leaders(choice)
    return [PASS, *forced] if forced else actions


class ShowLeader(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        if turn.action == PASS and (
            forced := forced_leaders(Choice(world, turn.rules, turn.gang, turn.gang))
        ):
            turn.action = forced[0]


def plugin(rules: Rules) -> None:
    rules.add_action("deploy ROLE TILE", offer, deploy)
    rules.add_limit(limit)
    rules.schedule.add("begin", "core:show_leader", ShowLeader())
