"""Loads `shroomiez.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from components.table.pieces import Shroom

FILE = Path(__file__).with_suffix(".toml")


@cache
def shroomiez() -> tuple[Shroom, ...]:
    """By colour, and then by magic number."""
    tables = tomllib.loads(FILE.read_text(encoding="utf-8-sig"))["shroomiez"]
    return tuple(Shroom(**table | {"parts": tuple(table["parts"])}) for table in tables)
