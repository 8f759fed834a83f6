"""Loads `lessons.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from components.views import View
from levels.diagram import diagram

SIZE = 7


@dataclass(frozen=True, slots=True)
class Step:
    position: View | None  # without one, play carries on from the step before
    goal: tuple[str, ...]
    answer: str
    reply: str


@dataclass(frozen=True, slots=True)
class Lesson:
    picture: str
    steps: tuple[Step, ...]


def _step(table: dict[str, Any]) -> Step:
    leaders = table.get("leaders", (2, 2))
    position = diagram(table["field"], size=SIZE, leaders=leaders) if "field" in table else None
    return Step(position, tuple(table["goal"]), table["answer"], table.get("reply", ""))


@cache
def lessons() -> dict[str, Lesson]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8-sig"))
    return {
        name: Lesson(table["picture"], tuple(map(_step, table["steps"])))
        for name, table in tables.items()
    }
