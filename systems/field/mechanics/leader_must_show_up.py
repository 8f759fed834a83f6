"""After the opening turns, a gang with no leader on the field may only deploy one, or pass.

Such a pass deploys the leader. Otherwise a leader left in reserve could never be caught.
"""

from components.actions import PASS, Action
from components.field import LEADER, Field, Leaders, Options, Progress, Reserve
from systems.engine.world import World
from systems.field.mechanics import deploying
from systems.field.rules import Choice, Rules, Turn
from systems.field.short_turns import OccasionalSystem, TurnKind

GRACE_TURNS = 5  # for each gang that started the round


def leader_due(choice: Choice) -> int | None:
    """Turns of the round left before the gang must show a leader; None while it need not."""
    gang = choice.gang_entity
    in_reserve = dict(choice.read(Reserve, gang).counts)[LEADER]
    if choice.read(Leaders, gang).left > in_reserve or choice.read(Options).leaders_may_hide:
        return None
    return max(0, GRACE_TURNS * len(choice.read(Field).gangs) - choice.read(Progress).turn)


def forced_leaders(choice: Choice) -> list[Action]:
    """The ways to deploy a leader that is due now. There are none while its homes are full."""
    if leader_due(choice) != 0:
        return []
    return [action for action in deploying.offer(choice) if action.role == LEADER]


def limit(choice: Choice, actions: list[Action]) -> list[Action]:
    if (LEADER, 0) in choice.reserve():
        return actions  # as on most turns, it has no leader to deploy
    forced = forced_leaders(choice)
    return [PASS, *forced] if forced else actions


def refuse(choice: Choice, action: Action) -> str | None:
    deploys_a_leader = action.verb == "deploy" and action.role == LEADER
    if forced_leaders(choice) and not deploys_a_leader:
        return f"gang {choice.gang} must deploy a leader now, or pass"
    return None


class ShowLeader(OccasionalSystem):
    """A pass by a gang whose leader is due deploys that leader on its first empty home tile."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.verb == PASS.verb

    def process(self, world: World, turn: Turn) -> None:
        entity = world.one(Field).gangs[turn.gang]
        if turn.action == PASS and (LEADER, 0) not in world.get(entity, Reserve).counts:
            forced = forced_leaders(Choice(world, turn.rules, turn.gang, turn.gang))
            if forced:
                turn.action = forced[0]


def plugin(rules: Rules) -> None:
    rules.add_limit(limit, refuse)
    rules.schedule.add("begin", "core:show_leader", ShowLeader())
    rules.secrets.reveal(Options)
