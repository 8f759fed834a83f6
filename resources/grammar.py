"""Joins words and writes numbers as the active language does."""

import re
from collections.abc import Iterable

from resources.language_codes import wider_codes
from resources.words import active_language, say

# Spanish changes "y" and "o" before a word that begins with the same sound, as in "Ana e Inés".
_SPANISH_JOINERS = {
    "y": ("e", re.compile("h?[ií](?![aeou])", re.IGNORECASE)),
    "o": ("u", re.compile(r"h?[oó]|8|11\b", re.IGNORECASE)),
}


def with_commas(words: Iterable[str]) -> str:
    """Join words as in "a, b, c"."""
    return say("language.comma").join(words)


def listed(words: Iterable[str], joiner: str = "language.and") -> str:
    """Join words as in "a, b and c". `joiner` is the key of another phrase to end the list with."""
    *some, last = list(words) or [""]
    return _joined(joiner, with_commas(some), last) if some else last


def either(words: Iterable[str]) -> str:
    """Join words as in "a or b or c"."""
    *some, last = list(words) or [""]
    return _joined("language.or", either(some), last) if some else last


def _joined(joiner: str, some: str, last: str) -> str:
    text = say(joiner, some=some, last=last)
    if wider_codes(active_language())[-1] == "es":
        for usual, (other, same_sound) in _SPANISH_JOINERS.items():
            if text == f"{some} {usual} {last}" and same_sound.match(last):
                return f"{some} {other} {last}"
    return text


def run_on(*sentences: str) -> str:
    """Put sentences one after another, leaving out empty ones. Chinese has no space between."""
    return say("language.between_sentences").join(filter(None, sentences))


def numeral(number: float, places: int = 0) -> str:
    """Write a number with the language's own marks for thousands and for decimals."""
    marks = {ord(","): say("language.thousands"), ord("."): say("language.decimal")}
    return f"{number:,.{places}f}".translate(marks)
