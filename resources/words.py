"""All interface text, by key, from `text/en.toml`."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "text"


def _flatten(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def phrases() -> dict[str, str]:
    return dict(_flatten(tomllib.loads((FOLDER / "en.toml").read_text(encoding="utf-8-sig")), ""))


def say(key: str, /, **values: object) -> str:
    """Fill in a phrase. One that has `one` and `other` forms chooses by the value `count`."""
    if key not in phrases():
        key += ".one" if values.get("count") == 1 else ".other"
    return phrases()[key].format(**values)
