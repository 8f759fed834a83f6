"""Reads the phrases that ship with the game: a folder of TOML files for each language."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from resources.language_codes import ENGLISH, tidy_code

TEXT = Path(__file__).parent / "text"
NAMING_FILE = "language.toml"  # it holds a language's name, and how it writes lists and numbers
OPENING_FILE = "interface.toml"  # it holds all that the title screen says


def flattened(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def shipped_codes() -> tuple[str, ...]:
    folders = (path.name for path in TEXT.iterdir() if (path / NAMING_FILE).is_file())
    return tuple(sorted(name for name in folders if name == tidy_code(name)))


@cache
def shipped_file(code: str, name: str) -> dict[str, str]:
    path = TEXT / code / name
    return dict(flattened(tomllib.loads(path.read_text("utf-8-sig")), "")) if path.exists() else {}


@cache
def shipped_phrases(code: str) -> dict[str, str]:
    files = (shipped_file(code, path.name) for path in sorted((TEXT / code).glob("*.toml")))
    return {key: phrase for file in files for key, phrase in file.items()}


def built_in_phrases() -> dict[str, str]:
    """Return the English phrases, which say what keys there are and what each one fills in."""
    return shipped_phrases(ENGLISH)
