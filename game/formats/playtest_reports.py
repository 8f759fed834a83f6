"""Holds what "Test my game" has counted so far, as it is kept beside the game."""

from dataclasses import asdict, dataclass
from typing import Any

from game.base.json_values import between, count, expect, maybe, member

FORMAT = 1
LARGEST_FILE = 100_000
BY_CHANCE = 240  # games in which everyone chooses at random
WITH_SKILL = 60  # games in which one player thinks
LONGEST = 300  # turns before a game is given up
_WHERE = "the test"


@dataclass(frozen=True, slots=True)
class PlaytestReport:
    """Holds the counts from many games between bots, which grow until the test is done."""

    players: int
    games: int = 0  # in which everyone chose at random
    lengths: tuple[int, ...] = ()  # of those that ended
    winners: tuple[int, ...] = ()  # their seats
    fired: tuple[int, ...] = ()  # the rules that were ever used
    duels: int = 0  # games in which one player thought
    duels_won: int = 0
    jam: int | None = None  # a rule that set itself off for ever

    @property
    def ends(self) -> bool:
        """This says whether the game ends often enough for the other questions to mean anything."""
        return self.jam is None and len(self.lengths) * 2 > self.games

    @property
    def progress(self) -> float:
        done = self.jam is not None or (self.games >= BY_CHANCE and not self.ends)
        return 1 if done else (self.games / BY_CHANCE + self.duels / WITH_SKILL) / 2

    @property
    def wins(self) -> list[int]:
        return [self.winners.count(seat) for seat in range(self.players)]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "PlaytestReport":
        def numbers(key: str, high: int) -> tuple[int, ...]:
            return tuple(
                between(n, 0, high, f'each of "{key}"') for n in member(stored, key, list, _WHERE)
            )

        players = between(expect(stored.get("players"), int, '"players"'), 2, 6, '"players"')
        return cls(
            players,
            count(stored, "games", _WHERE),
            numbers("lengths", LONGEST),
            numbers("winners", players - 1),
            numbers("fired", 999),
            count(stored, "duels", _WHERE),
            count(stored, "duels_won", _WHERE),
            maybe(stored, "jam", 0, 999, _WHERE),
        )
