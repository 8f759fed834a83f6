"""A saved table: the game so far, and the score from the games before it."""

from dataclasses import dataclass
from typing import Any

from game.base.json_values import between
from game.base.shapes import Shape, WholeCount, shaped
from game.formats.json_format import JsonFormat
from game.formats.replays import LARGEST_OF_ANY
from game.formats.table.replays import TableReplay
from resources.words import say

FORMAT = 3
TABLE_SAVE = JsonFormat(FORMAT, LARGEST_OF_ANY)


class _TableJson(Shape):
    replay: dict[str, Any]
    wins: tuple[WholeCount, ...]
    version: Any = None  # whoever opens the file checks this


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
        written = shaped(stored, _TableJson, say("in_file.saved_table"))
        replay = TableReplay.read(written.replay)
        players = len(replay.players)
        between(len(written.wins), players, players, say("in_file.length_of", key="wins"))
        return cls(written.wins, replay)
