"""All interface text, by key, from the files in `text/en`. Words in {braces} are filled in."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "text" / "en"
_FIRST = FOLDER / "interface.toml"  # the title screen opens without reading the others


def _flatten(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def _file(path: Path) -> dict[str, str]:
    return dict(_flatten(tomllib.loads(path.read_text("utf-8-sig")), ""))


@cache
def phrases() -> dict[str, str]:
    return {
        k: phrase for path in sorted(FOLDER.glob("*.toml")) for k, phrase in _file(path).items()
    }


def say(key: str, /, **values: object) -> str:
    """Fill in a phrase. One that has `one` and `other` forms chooses by the value `count`."""
    known = _file(_FIRST) if key in _file(_FIRST) else phrases()
    if key not in known:
        key += ".one" if values.get("count") == 1 else ".other"
    return known[key].format(**values)
