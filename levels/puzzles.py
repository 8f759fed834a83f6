"""Loads the puzzles from `puzzles.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from components.views import View
from levels.diagram import diagram

FILE = Path(__file__).with_suffix(".toml")


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The gang to move takes a leader within `moves` of its own, and loses none."""

    position: View
    moves: int
    answer: str


def read_puzzle(table: dict[str, Any]) -> Puzzle:
    position = diagram(
        table["field"], to_move=table["to_move"], turn=table["turn"], leaders=table["leaders"]
    )
    return Puzzle(position, table["moves"], table["answer"])


@cache
def puzzles() -> dict[str, Puzzle]:
    """Return the puzzles, easiest first, by names that stay the same if the order changes."""
    tables = tomllib.loads(FILE.read_text(encoding="utf-8-sig"))
    return {name: read_puzzle(table) for name, table in tables.items()}
