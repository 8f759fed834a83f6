"""Gives each date its challenge, from `dailies.toml` and nothing else.

Each weekday has its own goal. The positions last for 52 weeks, and then each comes back turned or
mirrored in another way, so the same challenge comes only once in 416 weeks.
"""

import hashlib
import tomllib
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from levels.puzzles import Puzzle, PuzzleGoal, PuzzleTheme, read_puzzle
from levels.symmetries import SYMMETRIES, turned_puzzle

FILE = Path(__file__).with_suffix(".toml")
FIRST_MONDAY = date(2026, 12, 28)
FORTNIGHTS = 26
_TAKE, _SAVE = PuzzleGoal.TAKE, PuzzleGoal.SAVE
# Each day's goal, and its number of moves. Every other Sunday is the hardest.
_MONDAY_TO_SATURDAY = ((_TAKE, 1), (_TAKE, 2), (_SAVE, 1), (_TAKE, 2), (_SAVE, 1), (_TAKE, 2))
FORTNIGHT = (*_MONDAY_TO_SATURDAY, (_TAKE, 3), *_MONDAY_TO_SATURDAY, (_TAKE, 2))


def daily_challenge(day: date) -> Puzzle:
    fortnight, place = divmod((day - FIRST_MONDAY).days, len(FORTNIGHT))
    year, fortnight = divmod(fortnight, FORTNIGHTS)
    kind = FORTNIGHT[place]
    earlier = fortnight * FORTNIGHT.count(kind) + FORTNIGHT[:place].count(kind)
    return turned_puzzle(read_puzzle(_tables()[_names_of_kind(*kind)[earlier]]), year % SYMMETRIES)


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(FILE.read_text(encoding="utf-8-sig"))


@cache
def _names_of_kind(goal: PuzzleGoal, moves: int) -> list[str]:
    """Shuffle them by a digest, which is the same on every machine and in every Python."""
    names = (
        name
        for name, table in _tables().items()
        if table["moves"] == moves and (table["theme"] == PuzzleTheme.SAVE) == (goal is _SAVE)
    )
    return sorted(names, key=lambda name: hashlib.sha256(name.encode()).digest())
