"""Puts the built-in language together, from one plugin for each group of words."""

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

# The editor lists words in this order.
_WORDS = (
    counting,
    rivals,
    dice,
    gems,
    cards,
    patterns,
    trading,
    rows,
    track,
    fighting,
    shroomiez,
    abilities,
    flow,
)


def core_language(*plugins: Callable[[Language], None]) -> Language:
    """Make a language with the built-in words, and then those of any further plugins."""
    parts = (interpreter, turns, *_WORDS, battles, visibility)
    return Language(*(part.plugin for part in parts), *plugins)


ENGLISH = core_language()
