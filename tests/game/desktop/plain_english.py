"""Finds English that comes from no phrase, on a screen that is in the pseudo-language."""

import re
from functools import cache
from pathlib import Path

from game.bots.field.rivals.roster import RIVAL_LEVELS
from levels.shroomiez import shroomiez
from resources.phrase_files import built_in_phrases

ROOT = Path(__file__).parents[3]
# The pseudo-language has an accent on every vowel, so a word with a bare one is not in it.
_PLAIN_WORD = r"\b(?=[A-Za-z]*[aeiouy])[A-Za-z]{2,}\b"
_PLAIN_RUN = re.compile(rf"{_PLAIN_WORD}(?: {_PLAIN_WORD})*")
_NOT_PROSE = re.compile(r"\w*Error\b.*|\S*(?:[/\\_=]|\w[.:]\w)\S*")  # Python's words, and paths


@cache
def _written_by_others():
    """This is what is rightly in no language: names, and what the walks' players and mods wrote."""
    patterns = (
        "tests/game/desktop/screens/*.py",
        "tests/samples/**/*.toml",
        "tests/samples/party-*.json",
        "mods/**/*.toml",
    )
    files = (path.read_text("utf-8") for pattern in patterns for path in ROOT.glob(pattern))
    bots = (it for key, it in built_in_phrases().items() if re.fullmatch(r"bot\.\w+\.names", key))
    names = (*bots, *map(str.capitalize, RIVAL_LEVELS), *(it.name for it in shroomiez()))
    words = re.findall(r"\w+", " ".join((*names, *files)))
    return f" {' '.join(words)} "


def plain_english(labels):
    for label in labels:
        runs = _PLAIN_RUN.findall(_NOT_PROSE.sub("", label.text))
        if not all(map(_is_someones_own, runs)):
            yield f"in no phrase: {label.text}"


@cache
def _is_someones_own(run):
    return f" {run} " in _written_by_others()
