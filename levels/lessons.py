"""Loads the lessons from `lessons.toml`."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from components.field import MOSS, Dusk
from components.views import View
from levels.diagram import diagram

SIZE = 7


@dataclass(frozen=True, slots=True)
class LessonStep:
    position: View | None  # without one, play carries on from the step before
    goal: tuple[str, ...]
    answer: str
    reply: str
    reply_counts: bool = False  # the reply follows any move, and the goal is judged after it


@dataclass(frozen=True, slots=True)
class Lesson:
    picture: str
    steps: tuple[LessonStep, ...]


def _field(picture: str, leaders: tuple[int, ...]) -> View:
    """Read a lesson's field. Moss hides the two spare corners, which would puzzle a beginner."""
    view = diagram(picture, size=SIZE, leaders=leaders)
    top = [MOSS * 2 + row[2:] for row in view.terrain[:2]]
    bottom = [row[:-2] + MOSS * 2 for row in view.terrain[-2:]]
    return replace(view, terrain=(*top, *view.terrain[2:-2], *bottom))


def _position(table: dict[str, Any]) -> View:
    return replace(
        _field(table["field"], table.get("leaders", (2, 2))),
        optional_rules=tuple(table.get("optional_rules", ())),
        dusk=Dusk(**table["dusk"]) if "dusk" in table else None,
    )


def _step(table: dict[str, Any]) -> LessonStep:
    position = _position(table) if "field" in table else None
    reply, reply_counts = table.get("reply", ""), table.get("reply_counts", False)
    return LessonStep(position, tuple(table["goal"]), table["answer"], reply, reply_counts)


def read_lesson(table: dict[str, Any]) -> Lesson:
    """Read one lesson's table. Each step takes from it whatever the step does not say itself."""
    return Lesson(table["picture"], tuple(_step(table | step) for step in table["steps"]))


@cache
def lessons() -> dict[str, Lesson]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8-sig"))
    return {name: read_lesson(table) for name, table in tables.items()}
