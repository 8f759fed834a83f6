"""Loads the built-in Shroomiez from `shroomiez.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from components.table.pieces import Shroom

FILE = Path(__file__).with_suffix(".toml")


@cache
def shroomiez() -> tuple[Shroom, ...]:
    """Return them in order of colour, and then of magic number."""
    tables = tomllib.loads(FILE.read_text(encoding="utf-8-sig"))["shroomiez"]
    return tuple(Shroom(**table | {"parts": tuple(table["parts"])}) for table in tables)
