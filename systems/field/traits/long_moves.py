"""A role may move in a straight line by a longer step, over a mushroom, or across water.

Moss hides a role even from its owner, so no such move is offered from there.
"""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from components.actions import Action, shared_action
from components.events import Bumped
from components.field import WATER, Blocked, Cover, Ground, Mushroom, Role
from components.tiles import Mask, Tile, holds, mask_of, tile_name, tiles_of, without
from systems.engine.world import World
from systems.field.geometry import NEAR, next_to
from systems.field.mechanics.steps import step
from systems.field.mechanics.water import why_blocked
from systems.field.rules import Choice, Rules, Turn


class Gait(NamedTuple):
    """Says which moves a role has besides the usual step."""

    step: int = 1  # how many free tiles it may go
    jumps: bool = False
    crosses_water: bool = False


@cache
def _lines(origin: Tile) -> tuple[tuple[Tile, ...], ...]:
    """The tiles in each of the eight directions, with the nearest first."""
    lines = []
    for first in tiles_of(NEAR[origin]):
        line, way = [first], first - origin
        while line[-1] + way >= 0 and next_to(line[-1], line[-1] + way):
            line.append(line[-1] + way)
        lines.append(tuple(line))
    return tuple(lines)


def _targets(origin: Tile, gait: Gait, free: Mask, hurdles: Mask, water: Mask) -> Iterator[Tile]:
    for line in _lines(origin):
        if holds(free, line[0]):
            for at in line[1 : gait.step]:
                if not holds(free, at):
                    break
                yield at
        elif gait.jumps and holds(hurdles, line[0]):
            yield from (at for at in line[1:2] if holds(free, at))
        elif gait.crosses_water and holds(water, line[0]):
            bank = [at for at in line if not holds(water, at)][:1]
            yield from (at for at in bank if holds(free, at))


def _offer(verb: str, gaits: Mapping[str, Gait], choice: Choice) -> Iterator[Action]:
    for role, gait in gaits.items():
        for origin in tiles_of(choice.ready & choice.where(Role, role)):
            free = without(choice.where(Ground), choice.where(Blocked), choice.taken)
            hurdles = without(choice.taken, choice.where(Cover))
            for target in _targets(origin, gait, free, hurdles, choice.where(Ground, WATER)):
                yield shared_action(verb, None, origin, target)


def _refuse(gaits: Mapping[str, Gait], choice: Choice, action: Action) -> str | None:
    origin, target = action.origin, action.target
    assert origin is not None and target is not None
    if reason := choice.why_not_ready(origin) or choice.why_not_empty(target):
        return reason
    role = choice.seen_at(origin, Role)
    if role is None:
        return f"the role of the mushroom on {tile_name(origin)} is hidden there"
    if role.name not in gaits:
        return f"the {role.name} on {tile_name(origin)} cannot leap"
    return why_blocked(choice, target) or f"no leap leads to {tile_name(target)} from there"


def _leap(world: World, turn: Turn) -> None:
    """Move to the target, or bump into the first mushroom that is hiding on the way."""
    origin, target = turn.action.origin, turn.action.target
    assert origin is not None and target is not None
    line = next(line for line in _lines(origin) if target in line)
    way = line[: line.index(target)]
    hiding = mask_of(way) & world.layers[Mushroom].all & world.layers[Cover].all
    if hiding:
        turn.events.append(Bumped(turn.gang, origin, next(at for at in way if holds(hiding, at))))
    else:
        step(world, turn)


def add(rules: Rules, mod: str, gaits: Mapping[str, Gait]) -> None:
    verb = f"{mod}:leap"
    offer, refuse = partial(_offer, verb, gaits), partial(_refuse, gaits)
    rules.add_action(f"{verb} FROM TO", offer, _leap, refuse)
