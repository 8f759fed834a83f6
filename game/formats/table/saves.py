"""A saved table: the game so far, and the score from the games before it."""

from dataclasses import dataclass
from typing import Any

from game.base.json_values import between, member
from game.formats.json_format import JsonFormat
from game.formats.replays import LARGEST_OF_ANY
from game.formats.table.replays import TableReplay

FORMAT = 2
TABLE_SAVE = JsonFormat(FORMAT, LARGEST_OF_ANY)
_WHERE = "the saved table"


@dataclass(frozen=True, slots=True)
class SavedTable:
    """The contents of `table.json`."""

    wins: tuple[int, ...]
    replay: TableReplay

    def as_json(self) -> dict[str, Any]:
        return {"wins": list(self.wins), "replay": self.replay.as_json()}

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "SavedTable":
        """Check its form. Its moves are checked when they are played."""
        replay = TableReplay.read(member(stored, "replay", dict, _WHERE))
        wins, players = member(stored, "wins", list, _WHERE), len(replay.players)
        between(len(wins), players, players, 'the length of "wins"')
        return cls(tuple(between(won, 0, 10**9, 'each of "wins"') for won in wins), replay)
