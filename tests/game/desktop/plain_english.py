"""Finds English that comes from no phrase, on a screen that is in the pseudo-language."""

import re
from functools import cache
from pathlib import Path

from game.bots.field.rivals.roster import RIVAL_LEVELS
from levels.shroomiez import shroomiez
from resources.phrase_files import built_in_phrases
from resources.words import languages

ROOT = Path(__file__).parents[3]
# The pseudo-language has an accent on every vowel, so a word with a bare one is not in it.
_PLAIN_WORD = r"\b(?=[A-Za-z]*[aeiouy])[A-Za-z]{2,}\b"
_PLAIN_RUN = re.compile(rf"{_PLAIN_WORD}(?: {_PLAIN_WORD})*")
_NOT_PROSE = re.compile(r"\w*Error\b.*|\S*(?:[/\\_=]|\w[.:]\w)\S*")  # Python's words, and paths
_PYTHON_SAYS = "was never closed"  # of the walks' broken mods; it may wrap to a line of its own
# Bots' names are stored, and a mod's roles are described only in the languages that ship.
_NOT_STRETCHED = re.compile(r"bot\.\w+\.names|mod_data\.trait\.")


@cache
def _written_by_others():
    """This is what is rightly in no language: names, and what the walks' players and mods wrote."""
    mods = _read("mods/**/*.toml", "tests/samples/**/*.toml", "tests/game/desktop/screens/mod_*.py")
    walks = _read("tests/game/desktop/screens/*.py", "tests/mod*.py", "tests/samples/party-*.json")
    kept_in_english = (it for key, it in built_in_phrases().items() if _NOT_STRETCHED.match(key))
    ids = " ".join((mods, *RIVAL_LEVELS, *(path.stem for path in (ROOT / "mods").iterdir())))
    names = (ids.title(), *(shroom.name for shroom in shroomiez()), *languages().values())
    words = re.findall(
        r"[^\W\d_]+", " ".join((mods, walks, *names, *kept_in_english, _PYTHON_SAYS))
    )
    return f" {' '.join(words)} "


def _read(*patterns):
    return " ".join(path.read_text("utf-8") for it in patterns for path in ROOT.glob(it))


def plain_english(labels):
    before = ""
    for label in labels:
        # A path may wrap after any of its folders, and how long it is depends on the machine.
        text = before + label.text if before.endswith(("/", "\\")) else label.text
        runs, before = _PLAIN_RUN.findall(_NOT_PROSE.sub("", text)), label.text
        if not all(map(_is_someones_own, runs)):
            yield f"in no phrase: {label.text}"


@cache
def _is_someones_own(run):
    return f" {run} " in _written_by_others()
