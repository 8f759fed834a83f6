"""Bots play a game hundreds of times, and what happened is counted."""

from collections import Counter
from dataclasses import asdict, dataclass, replace
from typing import Any

from components.table.games import Game
from components.world import PUBLIC
from game.bots.levels import RANDOM
from game.match.checks import between, count, expect, maybe, member
from game.match.table.simulation import TableSimulation

FORMAT = 1
LARGEST_FILE = 100_000
BY_CHANCE, WITH_SKILL = 240, 60  # games
LONGEST = 300  # turns
BATCH = 600  # turns of random play between reports of progress
_WHERE = "the test"


@dataclass(frozen=True, slots=True)
class Report:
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
        """Often enough for the other questions to mean anything."""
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
    def read(cls, stored: dict[str, Any]) -> "Report":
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


def go_on(game: Game, report: Report) -> Report:
    """A little more of the test: a fraction of a second's worth."""
    if report.games >= BY_CHANCE:
        return _duel(game, report)
    simulation, turns = TableSimulation((RANDOM,) * report.players, 0, LONGEST, game), 0
    while turns < BATCH and report.games < BY_CHANCE and report.jam is None:
        fired: Counter[int] = Counter()
        table = simulation.table(report.games, fired)
        result, turns = table.result, turns + table.turn + 10
        report = replace(
            report,
            games=report.games + 1,
            lengths=report.lengths + (min(LONGEST, table.turn),) * (result is not None),
            winners=report.winners
            + (() if not result or result.winner is None else (result.winner,)),
            fired=tuple(sorted({*report.fired, *fired})),
            jam=table.view(PUBLIC).jam,
        )
    return report


def _duel(game: Game, report: Report) -> Report:
    """The thinker takes each seat in turn."""
    seat, fired = report.duels % report.players, Counter[int]()
    bots = tuple("normal" if n == seat else RANDOM for n in range(report.players))
    table = TableSimulation(bots, 1, min(LONGEST, 2 * max(report.lengths)), game).table(
        report.duels, fired
    )
    return replace(
        report,
        duels=report.duels + 1,
        duels_won=report.duels_won + (table.result is not None and table.result.winner == seat),
        fired=tuple(sorted({*report.fired, *fired})),
        jam=table.view(PUBLIC).jam,
    )
