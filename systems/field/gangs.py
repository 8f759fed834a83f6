"""Roles, reserves, and whose turn it is."""

from functools import lru_cache

from components.actions import PASS, Action
from components.field import FULL_GANG, Field, Progress, Reserve, Result, Standing
from components.world import ROOT
from systems.engine.world import System, World
from systems.field.rules import Choice, Rules, Turn

_progress = lru_cache(maxsize=1 << 12)(Progress)  # quicker than making a frozen dataclass


def restock(world: World, gang: int, role: str, change: int) -> None:
    entity = world.one(Field).gangs[gang]
    counts = world.get(entity, Reserve).counts
    world.set(entity, Reserve(tuple([(r, n + change * (r == role)) for r, n in counts])))


def next_to_move(world: World, after: int) -> int | None:
    if world.find(ROOT, Result) is not None:
        return None
    standing = world.one(Standing).gangs
    for gang in standing:
        if gang > after:
            return gang
    return standing[0]


def offer_pass(choice: Choice) -> tuple[Action]:
    return (PASS,)


def do_nothing(world: World, turn: Turn) -> None:
    pass


class Act(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        turn.rules.verbs[turn.action.verb].perform(world, turn)


class Advance(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        world.set(ROOT, _progress(world.one(Progress).turn + 1, next_to_move(world, turn.gang)))


def plugin(rules: Rules) -> None:
    for role, count in FULL_GANG:
        rules.add_role(role, count)
    rules.add_action("pass", offer_pass, do_nothing)
    rules.schedule.add("act", "core:act", Act())
    rules.schedule.add("end", "core:advance", Advance())
