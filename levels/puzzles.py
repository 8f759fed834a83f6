"""Loads the book of puzzles from `puzzles.toml`."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Any

from components.views import View
from levels.diagram import diagram

FILE = Path(__file__).with_suffix(".toml")


class PuzzleGoal(StrEnum):
    TAKE = auto()  # take a leader within some moves, and lose none
    SAVE = auto()  # keep every leader through some moves of the enemy's


class PuzzleTheme(StrEnum):
    """What a solution turns on. The list of puzzles has them in this order."""

    SNARE = auto()
    CUT = auto()
    PORES = auto()
    WAVE = auto()
    TUNNEL = auto()
    DEPLOY = auto()
    TRAP = auto()
    SAVE = auto()


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The gang to move reaches the goal in `moves` of its own, whatever the replies."""

    position: View
    moves: int
    answer: str
    theme: PuzzleTheme = PuzzleTheme.SNARE
    then: tuple[str, ...] = ()  # the rest of the solution, with the enemy's moves

    @property
    def goal(self) -> PuzzleGoal:
        return PuzzleGoal.SAVE if self.theme is PuzzleTheme.SAVE else PuzzleGoal.TAKE

    @property
    def solution(self) -> tuple[str, ...]:
        return (self.answer, *self.then)


def read_puzzle(table: dict[str, Any]) -> Puzzle:
    position = diagram(
        table["field"], to_move=table["to_move"], turn=table["turn"], leaders=table["leaders"]
    )
    theme = PuzzleTheme(table.get("theme", PuzzleTheme.SNARE))
    return Puzzle(position, table["moves"], table["answer"], theme, tuple(table.get("then", ())))


@cache
def puzzle_book() -> dict[str, Puzzle]:
    """Return the puzzles in the file's order, by the names that crowns are kept under."""
    tables = tomllib.loads(FILE.read_text(encoding="utf-8-sig"))
    return {name: read_puzzle(table) for name, table in tables.items()}


@cache
def puzzles_on(theme: PuzzleTheme) -> tuple[str, ...]:
    """Name the puzzles of one theme, with the shortest first."""
    names = (name for name, puzzle in puzzle_book().items() if puzzle.theme is theme)
    return tuple(sorted(names, key=lambda name: puzzle_book()[name].moves))


def puzzle_number(name: str) -> int:
    """Return a puzzle's place among those of its theme, from 1."""
    return puzzles_on(puzzle_book()[name].theme).index(name) + 1
