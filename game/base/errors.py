"""Defines the errors whose messages are fit to show to a player."""

from resources.foreign_errors import in_english_or
from resources.grammar import numeral
from resources.words import say


class BadInputError(ValueError):
    """A file, a request or an argument cannot be used. The message names the cause."""


class UnreadableError(BadInputError):
    """The system would not read a file, which may well be sound."""

    def __init__(self, cause: str | None) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return say("bad_file.unreadable", cause=self.cause)


class NoWindowError(RuntimeError):
    """This machine cannot draw. The message says why."""


def too_large(most: int) -> BadInputError:
    return BadInputError(say("bad_file.too_large", most=numeral(most)))


def impossible(where: str, details: str) -> BadInputError:
    """Refuse a part of a file that contradicts itself or the rules.

    Such faults are many and rare, so only English gives the `details`. Other languages say `where`.
    """
    return BadInputError(in_english_or(details, say("bad_file.impossible", where=where)))
