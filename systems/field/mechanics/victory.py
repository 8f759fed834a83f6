"""The last gang standing wins, and the round is drawn if none is left."""

from components.events import Ended
from components.field import Progress, Result, Standing
from systems.engine.world import System, World
from systems.field.rules import Rules, Turn


def end_round(world: World, turn: Turn, winner: int | None) -> None:
    """Give the round its result. With no winner, it is a draw."""
    world.put(Result(winner))
    world.put(Progress(world.one(Progress).turn, None))
    turn.events.append(Ended(winner))


class LastStanding(System[Turn]):
    """The round ends when a wave of deaths leaves one gang, or none."""

    def process(self, world: World, turn: Turn) -> None:
        standing = world.one(Standing).gangs
        if len(standing) <= 1:
            end_round(world, turn, standing[0] if standing else None)


def plugin(rules: Rules) -> None:
    rules.schedule.add("judge", "core:last_standing", LastStanding())
    rules.secrets.announce(Ended)
