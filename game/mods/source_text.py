"""Reads one of a mod's text files, and parses its code without running it."""

import ast
import warnings
from pathlib import Path

from game.base.files import decoded, read_at_most

LARGEST_TEXT = 500_000


def text_of(path: Path) -> str:
    return decoded(read_at_most(path, LARGEST_TEXT))


def parsed(text: str, path: Path) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text, str(path))
