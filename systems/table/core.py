"""Puts the built-in language together, from one plugin for each group of words."""

from collections.abc import Callable

from systems.table import battles, interpreter, rounds, turns, visibility
from systems.table.language import Language
from systems.table.words import (
    abilities,
    asking,
    cards,
    counters,
    counting,
    dice,
    fighting,
    flow,
    gems,
    own_piles,
    patterns,
    rivals,
    rows,
    shared_pile,
    shroomiez,
    stats,
    track,
    trading,
)

# The editor lists words in this order.
_WORDS = (
    counting,
    rivals,
    dice,
    gems,
    counters,
    cards,
    shared_pile,
    own_piles,
    patterns,
    asking,
    trading,
    rows,
    track,
    fighting,
    shroomiez,
    stats,
    abilities,
    flow,
)


def core_language(*plugins: Callable[[Language], None]) -> Language:
    """Make a language with the built-in words, and then those of any further plugins."""
    parts = (interpreter, turns, rounds, *_WORDS, battles, visibility)
    return Language(*(part.plugin for part in parts), *plugins)


ENGLISH = core_language()
