"""Gangs take one action each in seat order, and fallen gangs are skipped."""

from components.field import Progress, Result, Standing
from components.world import ROOT
from systems.engine.memo import quick_cache
from systems.engine.world import System, World
from systems.field.rules import Rules, Turn

_progress = quick_cache(1 << 12)(Progress)  # quicker than making a frozen dataclass


def next_to_move(world: World, after: int) -> int | None:
    """The first standing gang that sits after `after`, or None once the round has a result."""
    if world.find(ROOT, Result) is not None:
        return None
    standing = world.one(Standing).gangs
    for gang in standing:
        if gang > after:
            return gang
    return standing[0]


class Act(System[Turn]):
    """The action that the gang chose is carried out."""

    def process(self, world: World, turn: Turn) -> None:
        turn.rules.verbs[turn.action.verb].perform(world, turn)


class Advance(System[Turn]):
    """The turn is counted, and passes to the next gang."""

    def process(self, world: World, turn: Turn) -> None:
        world.put(_progress(world.one(Progress).turn + 1, next_to_move(world, turn.gang)))


def plugin(rules: Rules) -> None:
    rules.schedule.add("act", "core:act", Act())
    rules.schedule.add("end", "core:advance", Advance())
    rules.secrets.reveal(Progress)
    rules.secrets.reveal(Standing)
