"""Wins, streaks and who has beaten whom, kept by name from evening to evening."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, ClassVar

from msgspec import Meta, structs

from game.base.shapes import Shape, WholeCount, shaped
from game.formats.json_format import JsonFormat
from game.formats.replays import PersonJson, Replay, clean_name, known_bot
from resources.words import say
from systems.lobby.names import folded

FORMAT = 1
LARGEST_FILE = 20_000_000
REMEMBERED_ROUNDS = 20


class _RecordJson(PersonJson):
    rounds: WholeCount
    wins: WholeCount
    streak: WholeCount
    best_streak: WholeCount
    beat: dict[str, WholeCount]


class _RecordsJson(Shape):
    players: Annotated[list[_RecordJson], Meta(title="player")]
    counted: list[str]


@dataclass(slots=True)
class Record:
    name: str
    bot: str | None = None
    badge: int | None = None  # the last that they wore
    rounds: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    beat: dict[str, int] = field(default_factory=dict)  # by folded name


class Records:
    """The hall of fame. It counts each finished game once, whichever game it was."""

    file_format: ClassVar[JsonFormat] = JsonFormat(FORMAT, LARGEST_FILE)

    def __init__(self) -> None:
        self._players: dict[str, Record] = {}
        self._counted: list[str] = []  # so that a round ended again after a crash counts once

    def count(self, replay: Replay) -> None:
        if replay.result is None or replay.name in self._counted:
            return
        self._counted = [*self._counted, replay.name][-REMEMBERED_ROUNDS:]
        winners = replay.result.winners
        losers = [folded(it.name) for n, it in enumerate(replay.players) if n not in winners]
        for gang, player in enumerate(replay.players):
            record = self._players.setdefault(folded(player.name), Record(player.name))
            won = gang in winners
            record.name, record.bot = player.name, player.bot
            record.badge = record.badge if player.badge is None else player.badge
            record.rounds += 1
            record.wins += won
            record.streak = (record.streak + 1) * won
            record.best_streak = max(record.best_streak, record.streak)
            for loser in losers if won else ():
                record.beat[loser] = record.beat.get(loser, 0) + 1

    def of(self, name: str) -> Record | None:
        return self._players.get(folded(name))

    def score(self, name: str, other: str) -> tuple[int, int]:
        """Count the rounds that someone has won against another, and those that they lost."""
        one, two = (self.of(it) or Record(it) for it in (name, other))
        return one.beat.get(folded(other), 0), two.beat.get(folded(name), 0)

    def merge(self, old: str, name: str) -> None:
        """Add the record of an old name to that of `name`. Wins over oneself are dropped."""
        old_key, key = folded(old), folded(name)
        if old_key == key or (gone := self._players.pop(old_key, None)) is None:
            return
        record = self._players.setdefault(key, Record(name, badge=gone.badge, streak=gone.streak))
        record.rounds, record.wins = record.rounds + gone.rounds, record.wins + gone.wins
        record.best_streak = max(record.best_streak, gone.best_streak)
        for loser, wins in gone.beat.items():
            record.beat[loser] = record.beat.get(loser, 0) + wins
        for other in self._players.values():
            if wins := other.beat.pop(old_key, 0):
                other.beat[key] = other.beat.get(key, 0) + wins
        record.beat.pop(key, None)

    def ranking(self) -> list[Record]:
        """List everyone, with the most wins first."""
        return sorted(
            self._players.values(), key=lambda r: (-r.wins, -r.best_streak, r.rounds, r.name)
        )

    def rivals(self, record: Record) -> list[tuple[str, int, int]]:
        """List each rival, with the rounds won and lost against them. The most met come first."""
        scores = (
            (other.name, record.beat.get(key, 0), other.beat.get(folded(record.name), 0))
            for key, other in self._players.items()
        )
        return sorted((s for s in scores if s[1] or s[2]), key=lambda s: (-s[1] - s[2], s[0]))

    def as_json(self) -> dict[str, Any]:
        return {"players": [asdict(r) for r in self._players.values()], "counted": self._counted}

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Records":
        written, records = shaped(stored, _RecordsJson, say("in_file.records")), cls()
        for number, player in enumerate(written.players, 1):
            record, where = (
                Record(**structs.asdict(player)),
                say("in_file.nth.player", number=number),
            )
            record.name, record.bot = clean_name(player.name, where), known_bot(player.bot, where)
            record.beat = {folded(name): wins for name, wins in player.beat.items()}
            records._players[folded(record.name)] = record
        records._counted = written.counted
        return records
