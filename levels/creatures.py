"""Loads what a home-made Shroom's other half can be: the Shroomiez' creatures, and some more."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from levels.shroomiez import shroomiez

FILE = Path(__file__).with_suffix(".toml")


class Creature(NamedTuple):
    name: str
    skin: str
    parts: tuple[str, ...]
    other_names: tuple[str, ...] = ()


@cache
def creatures() -> tuple[Creature, ...]:
    """Return them in the order that Build-a-Shroom offers them."""
    file = tomllib.loads(FILE.read_text(encoding="utf-8-sig"))
    looks: dict[str, dict[str, Any]]
    looks = {it.creature: {"skin": it.skin, "parts": it.parts} for it in shroomiez()}
    looks |= file["creatures"]
    also = file["other_names"]
    return tuple(
        Creature(name, looks[name]["skin"], tuple(looks[name]["parts"]), tuple(also.get(name, ())))
        for name in dict.fromkeys([*file["first"], *looks])
    )
