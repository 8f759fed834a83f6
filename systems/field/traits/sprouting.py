"""A role may come out of the reserve next to any mushroom of its gang, away from home.

Neither of the two may be in grass, so nobody hidden is in the way or is given away.
"""

from collections.abc import Collection, Iterator
from functools import partial

from components.actions import Action, shared_action
from components.field import Blocked, Cover, Ground, Home, Mushroom
from components.tiles import tile_name, tiles_of, without
from systems.field.geometry import around
from systems.field.mechanics.deploying import deploy
from systems.field.rules import Choice, Rules


def _offer(verb: str, roles: Collection[str], choice: Choice) -> Iterator[Action]:
    for role, count in choice.reserve():
        if count and role in roles:
            cover, homes = choice.where(Cover), choice.where(Home, choice.gang)
            near = around(without(choice.where(Mushroom, choice.gang), cover))
            free = without(choice.where(Ground), choice.where(Blocked), cover, homes, choice.taken)
            yield from (shared_action(verb, role, None, at) for at in tiles_of(near & free))


def _refuse(roles: Collection[str], choice: Choice, action: Action) -> str | None:
    assert action.role is not None and action.target is not None
    if action.role not in roles:
        return f"the {action.role} cannot sprout"
    if not dict(choice.reserve())[action.role]:
        return f"gang {choice.gang} has no {action.role} in reserve"
    elsewhere = f"{tile_name(action.target)} is not open ground beside a friend, away from home"
    return choice.why_not_empty(action.target) or elsewhere


def add(rules: Rules, mod: str, roles: Collection[str]) -> None:
    verb = f"{mod}:sprout"
    offer, refuse = partial(_offer, verb, roles), partial(_refuse, roles)
    rules.add_action(f"{verb} ROLE TILE", offer, deploy, refuse)
