"""Sums up a finished round, for its card and for the awards at the end of the evening."""

from collections.abc import Sequence
from dataclasses import dataclass

from components.lobby import Person
from components.world import PUBLIC
from game.rounds.history import RoundHistory


@dataclass(frozen=True, slots=True)
class RoundSummary:
    """What is remembered of a round once the next has begun."""

    players: tuple[str, ...]
    winner: int | None


def summarise(history: RoundHistory, players: Sequence[Person]) -> RoundSummary:
    result = history.view(PUBLIC).result
    return RoundSummary(tuple(player.name for player in players), result and result.winner)
