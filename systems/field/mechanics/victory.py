"""The last gang standing wins, with its allies, and the round is drawn if none is left."""

from collections.abc import Callable, Iterable
from typing import Any

from components.events import Ended
from components.field import Field, Progress, Result, Standing, Teams
from components.world import ROOT
from systems.engine.world import System, World
from systems.field.rules import Rules, Turn


def check_gangs(world: World, gangs: Iterable[int]) -> None:
    """Refuse a number that names no gang of this round."""
    count = len(world.one(Field).gangs)
    for gang in gangs:
        if type(gang) is not int or not 0 <= gang < count:
            raise ValueError(f"The gangs of this round are 0 to {count - 1}, not {gang!r}.")


def end_round(world: World, turn: Turn, winner: int | None, *others: int) -> None:
    """Give the round its result. Each winner's allies win too. With no winner, it is a draw."""
    result, teams = Result(winner), world.one(Teams)
    if others or (teams.groups and winner is not None):
        named = others if winner is None else (winner, *others)
        check_gangs(world, named)
        winners = sorted({member for gang in named for member in teams.of(gang)})
        # A program that knows only of one winner is told of one that still stands.
        first = min(winners, key=lambda gang: gang not in world.one(Standing).gangs)
        result = Result(first, tuple(gang for gang in winners if gang != first))
    world.put(result)
    world.put(Progress(world.one(Progress).turn, None))
    turn.events.append(Ended(result.winner, result.co_winners))


def end_if_no_enemies(world: World, turn: Turn) -> None:
    """End the round if all the gangs that stand are in one team, or none stands."""
    standing = world.one(Standing).gangs
    if len(world.one(Teams).among(standing)) <= 1:
        end_round(world, turn, standing[0] if standing else None)


def best_team(world: World, claim: Callable[[tuple[int, ...]], Any]) -> int | None:
    """A gang of the team whose standing members have the greatest claim, or None for a tie."""
    claims = {it[0]: claim(it) for it in world.one(Teams).among(world.one(Standing).gangs)}
    best = [gang for gang, its in claims.items() if its == max(claims.values())]
    return best[0] if len(best) == 1 else None


class LastStanding(System[Turn]):
    """The round ends when a wave of deaths leaves one gang or one team, or none."""

    def process(self, world: World, turn: Turn) -> None:
        if not world.one(Teams).groups:
            if len(world.one(Standing).gangs) <= 1:
                end_if_no_enemies(world, turn)
        elif world.find(ROOT, Result) is None:  # an alliance may have ended it already
            end_if_no_enemies(world, turn)


def plugin(rules: Rules) -> None:
    rules.schedule.add("judge", "core:last_standing", LastStanding())
    rules.secrets.announce(Ended)
