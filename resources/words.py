"""Looks up interface text by key, in the files in `text/en`. Words in {braces} are filled in."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from resources.mod_assets import active_assets

FOLDER = Path(__file__).parent / "text" / "en"


def flattened(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def _file(path: Path) -> dict[str, str]:
    return dict(flattened(tomllib.loads(path.read_text("utf-8-sig")), ""))


@cache
def _interface_phrases() -> dict[str, str]:
    """Read only the first file, so that the title screen opens without reading the others."""
    return _file(FOLDER / "interface.toml")


@cache
def built_in_phrases() -> dict[str, str]:
    return {
        k: phrase for path in sorted(FOLDER.glob("*.toml")) for k, phrase in _file(path).items()
    }


def phrases() -> dict[str, str]:
    """Return every phrase by its key, with those that mods have replaced."""
    return active_assets().phrases or built_in_phrases()


def say(key: str, /, **values: object) -> str:
    """Fill in a phrase. One that has `one` and `other` forms chooses by the value `count`."""
    known = active_assets().phrases or _interface_phrases()
    if key not in known:
        known = phrases()
    if key not in known:
        key += ".one" if values.get("count") == 1 else ".other"
    return known[key].format(**values)


def capital(text: str) -> str:
    """Make the first letter a capital, and leave the rest as they are."""
    return text[:1].upper() + text[1:]
