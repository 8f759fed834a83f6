"""Loads the positions that illustrate each chapter of the rulebook, from `rulebook.toml`."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from components.field import Dusk
from components.views import View
from components.world import Viewer
from levels.diagram import diagram

SIZE = 5


@dataclass(frozen=True, slots=True)
class RulebookFigure:
    position: View
    move: str
    viewer: Viewer


def _figure(table: dict[str, Any]) -> RulebookFigure:
    position = diagram(table["field"], size=SIZE, bare=True, leaders=table.get("leaders", (2, 2)))
    position = replace(
        position,
        optional_rules=tuple(table.get("optional_rules", ())),
        dusk=Dusk(**table["dusk"]) if "dusk" in table else None,
    )
    return RulebookFigure(position, table.get("move", ""), table.get("viewer", 0))


@cache
def chapters() -> dict[str, tuple[RulebookFigure, ...]]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8-sig"))
    return {name: tuple(map(_figure, table.get("plates", ()))) for name, table in tables.items()}
