"""Holds what "Test my game" has counted so far, as it is kept beside the game."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any

from msgspec import Meta, structs

from game.base.json_values import between
from game.base.shapes import Shape, WholeCount, shaped
from resources.words import say

FORMAT = 1
LARGEST_FILE = 100_000
BY_CHANCE = 240  # games in which everyone chooses at random
WITH_SKILL = 60  # games in which one player thinks
LONGEST = 300  # turns before a game is given up

_RuleNumber = Annotated[int, Meta(ge=0, le=999)]


class _ReportJson(Shape):
    players: Annotated[int, Meta(ge=2, le=6)]
    games: WholeCount
    lengths: tuple[Annotated[int, Meta(ge=0, le=LONGEST)], ...]
    winners: tuple[int, ...]
    fired: tuple[_RuleNumber, ...]
    duels: WholeCount
    duels_won: WholeCount
    jam: _RuleNumber | None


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
        written = shaped(stored, _ReportJson, say("in_file.test"))
        for seat in written.winners:
            between(seat, 0, written.players - 1, say("in_file.each_of", where='"winners"'))
        return cls(**structs.asdict(written))
