"""The built-in language: one plugin for each group of words."""

from collections.abc import Callable

from systems.table import battles, interpreter, turns, visibility
from systems.table.language import Language
from systems.table.words import (
    abilities,
    cards,
    counting,
    dice,
    fighting,
    flow,
    gems,
    patterns,
    rivals,
    rows,
    shroomiez,
    track,
    trading,
)

_WORDS = (
    *(counting, rivals, dice, gems, cards, patterns, trading),
    *(rows, track, fighting, shroomiez, abilities, flow),
)


def core_language(*plugins: Callable[[Language], None]) -> Language:
    """The built-in words, then any further plugins."""
    parts = (interpreter, turns, *_WORDS, battles, visibility)
    return Language(*(part.plugin for part in parts), *plugins)


ENGLISH = core_language()
