"""Finds a phrase of the rule language in a named form, such as a word's dative.

`wording.whom.an_opponent` is a plain phrase, and `wording_as.dative.whom.an_opponent` is one of
its forms. Each language has whichever forms it needs, and a blank asks for one as `{whom_dative}`.
"""

import re
from collections.abc import Sequence

from resources.plurals import plural_form
from resources.words import catalogue

PLAIN, NAMED = "wording", "wording_as"
ANY_WORD = "any"  # this stands for each word of a blank that has no such form of its own
BLANK = re.compile(r"\{([^\W_]+)(?:_(\w+))?\}")  # its name, and any form that it asks for


def wording(keys: Sequence[str], forms: Sequence[str] = (), count: int | None = None) -> str | None:
    """Return the first of these forms that a phrase has, or else the plain phrase, if there is one.

    A translation's plain phrase comes before any form that only English has.
    """
    named = (f"{NAMED}.{form}.{key}" for form in forms for key in keys)
    return _first([*named, *(f"{PLAIN}.{key}" for key in keys)], count)


def word_in_form(blank: str, key: str, form: str, count: int | None, english: str) -> str:
    """Return a word for a blank. It is `english` if no phrase has that key."""
    plain = wording([f"{blank}.{key}"], count=count) or english
    if not form:
        return plain
    keys = [".".join((NAMED, form, blank, it)) for it in (key, ANY_WORD)]
    return (_first(keys, count) or "{word}").replace("{word}", plain)


def _first(keys: Sequence[str], count: int | None) -> str | None:
    for code, phrases in catalogue().layers:
        endings = ("", f".{plural_form(code, count)}", ".other")
        for key in keys:
            for ending in endings:
                if key + ending in phrases:
                    return phrases[key + ending]
    return None


def plain_key(key: str) -> str | None:
    """Give the plain phrase's key for one of the rule language's keys, and None for any other.

    Only these phrases may have named forms, or blanks that ask for one.
    """
    section, _, rest = key.partition(".")
    if section == NAMED:
        return f"{PLAIN}.{rest.partition('.')[2]}"
    return key if section == PLAIN else None
