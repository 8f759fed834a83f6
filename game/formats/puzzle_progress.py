"""The contents of `puzzles.json`: daily results, answers that were shown, and kept blunders.

The crowns of the book's puzzles are in the settings.
"""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, ClassVar

import msgspec

from game.base.errors import BadInputError
from game.base.json_values import quoted
from game.base.shapes import Shape, WholeCount, shaped
from game.bots.field.fair_goals import FairGoal
from game.formats.json_format import JsonFormat
from game.formats.kept_blunders import KeptBlunder
from resources.words import say

FORMAT = 1
LARGEST_FILE = 2_000_000
MOST_OWN_PUZZLES, MOST_UNPROVED = 32, 60


class DayResult(Shape):
    """How one day's challenge went."""

    tries: WholeCount = 0
    solved: bool = False
    shown: bool = False  # a move was shown before it was solved

    @property
    def crowned(self) -> bool:
        return self.solved and not self.shown


class _ProgressJson(Shape):
    days: dict[str, DayResult]
    shown: dict[str, str]
    blunders: list[Any]  # `KeptBlunder` checks each


class PuzzleProgress:
    """Keeps a result for each date and no running count, so a wrong clock can destroy nothing."""

    file_format: ClassVar[JsonFormat] = JsonFormat(FORMAT, LARGEST_FILE)

    def __init__(self) -> None:
        self.days: dict[date, DayResult] = {}
        self.shown: dict[str, date] = {}  # when a move of each puzzle was last shown
        self.blunders: dict[str, KeptBlunder] = {}  # by name, with the oldest first

    def result(self, day: date) -> DayResult:
        return self.days.get(day, DayResult())

    def note_day(
        self, day: date, *, tries: int = 0, solved: bool = False, shown: bool = False
    ) -> None:
        """Add to a day's result. Once it is solved, nothing changes it."""
        if not (old := self.result(day)).solved:
            self.days[day] = DayResult(old.tries + tries, solved, old.shown or shown)

    def streak(self, today: date) -> int:
        """Count the run of crowned days that today is in, or that today could still add to."""
        now = today.toordinal()
        last = now if self.result(today).shown else now - 1
        return next((len(run) for run in self._runs() if now in run or last in run), 0)

    def best_streak(self) -> int:
        return max(map(len, self._runs()), default=0)

    def note_shown(self, name: str, today: date) -> None:
        self.shown[name] = today

    @property
    def own_puzzles(self) -> list[KeptBlunder]:
        return [blunder for blunder in self.blunders.values() if blunder.goal]

    @property
    def unproved(self) -> list[KeptBlunder]:
        return [blunder for blunder in self.blunders.values() if not blunder.goal]

    def keep(self, blunder: KeptBlunder) -> None:
        """Add or replace a blunder. Old ones make room, and solved ones go before the others."""
        self.blunders[blunder.name] = blunder
        solved_first = sorted(self.own_puzzles, key=lambda it: not it.solved)
        for old in (*solved_first[:-MOST_OWN_PUZZLES], *self.unproved[:-MOST_UNPROVED]):
            self.forget(old.name)

    def settle(self, name: str, found: FairGoal) -> None:
        """Make a blunder into a puzzle, or drop it if it has no fair goal."""
        if (blunder := self.blunders.get(name)) is None or blunder.goal:
            return
        if found.goal is None:
            self.forget(name)
        else:
            self.keep(replace(blunder, goal=found.goal, moves=found.moves, better=found.answer))

    def forget(self, name: str) -> None:
        self.blunders.pop(name, None)
        self.shown.pop(name, None)

    def crown_own(self, name: str) -> None:
        if name in self.blunders:
            self.blunders[name] = replace(self.blunders[name], solved=True)

    def as_json(self) -> dict[str, Any]:
        return {
            "days": {str(day): msgspec.to_builtins(it) for day, it in sorted(self.days.items())},
            "shown": {name: str(day) for name, day in self.shown.items()},
            "blunders": [blunder.as_json() for blunder in self.blunders.values()],
        }

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "PuzzleProgress":
        written, progress = shaped(stored, _ProgressJson, say("in_file.progress")), cls()
        progress.days = {_date(day, '"days"'): result for day, result in written.days.items()}
        progress.shown = {name: _date(day, '"shown"') for name, day in written.shown.items()}
        for number, each in enumerate(written.blunders, 1):
            blunder = KeptBlunder.read(each, say("in_file.nth.blunder", number=number))
            progress.blunders[blunder.name] = blunder
        return progress

    def _runs(self) -> list[range]:
        """List each run of crowned days, by the days' numbers."""
        runs: list[range] = []
        for day in sorted(day.toordinal() for day, it in self.days.items() if it.crowned):
            first = runs.pop().start if runs and runs[-1].stop == day else day
            runs.append(range(first, day + 1))
        return runs


def _date(text: str, where: str) -> date:
    if match := re.fullmatch(r"\s*(\d{4})-(\d\d?)-(\d\d?)\s*", text):
        with suppress(ValueError):
            return date(*map(int, match.groups()))
    raise BadInputError(say("bad_file.date", value=quoted(text), where=where))
