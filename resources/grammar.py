"""Joins words and writes numbers as the active language does."""

from collections.abc import Iterable

from resources.words import say


def with_commas(words: Iterable[str]) -> str:
    """Join words as in "a, b, c"."""
    return say("language.comma").join(words)


def listed(words: Iterable[str], joiner: str = "language.and") -> str:
    """Join words as in "a, b and c". `joiner` is the key of another phrase to end the list with."""
    *some, last = list(words) or [""]
    return say(joiner, some=with_commas(some), last=last) if some else last


def either(words: Iterable[str]) -> str:
    """Join words as in "a or b or c"."""
    *some, last = list(words) or [""]
    return say("language.or", some=either(some), last=last) if some else last


def run_on(*sentences: str) -> str:
    """Put sentences one after another, leaving out empty ones. Chinese has no space between."""
    return say("language.between_sentences").join(filter(None, sentences))


def numeral(number: float, places: int = 0) -> str:
    """Write a number with the language's own marks for thousands and for decimals."""
    marks = {ord(","): say("language.thousands"), ord("."): say("language.decimal")}
    return f"{number:,.{places}f}".translate(marks)
