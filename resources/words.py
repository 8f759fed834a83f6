"""All interface text, by key, from the files in `text/en`. Words in {braces} are filled in."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "text" / "en"


def _flatten(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def phrases() -> dict[str, str]:
    tables = (tomllib.loads(file.read_text("utf-8-sig")) for file in sorted(FOLDER.glob("*.toml")))
    return {key: phrase for table in tables for key, phrase in _flatten(table, "")}


def say(key: str, /, **values: object) -> str:
    """Fill in a phrase. One that has `one` and `other` forms chooses by the value `count`."""
    if key not in phrases():
        key += ".one" if values.get("count") == 1 else ".other"
    return phrases()[key].format(**values)
