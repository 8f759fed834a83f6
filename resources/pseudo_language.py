"""Makes a language out of English that is 40% longer, to find where a translation would not fit.

Its vowels have accents, so that any words which come from no phrase stand out.
"""

import math
import re
from functools import cache

GROWTH = 0.4
_ACCENTS = str.maketrans("aeiouyAEIOU", "áéíóúýÁÉÍÓÚ")
_BLANK_OR_WORD = re.compile(r"\{\w+\}|[^\W\d_]+")


def pseudo_phrases(english: dict[str, str]) -> dict[str, str]:
    """The keyboard's entries are not words, and are left out."""
    return {key: stretched(it) for key, it in english.items() if not key.startswith("keyboard.")}


@cache  # every change of mods asks for all the phrases again
def stretched(phrase: str) -> str:
    """Lengthen each word by its share of the growth, and leave the `{blanks}` as they are."""
    words = [it for it in _BLANK_OR_WORD.findall(phrase) if not it.startswith("{")]
    letters = sum(map(len, words))
    extra = math.ceil(GROWTH * len(re.sub(r"\{\w+\}", "", phrase)))
    passed = added = 0

    def grown(found: re.Match[str]) -> str:
        nonlocal passed, added
        if (word := found[0]).startswith("{"):
            return word
        passed += len(word)
        share = round(extra * passed / letters) - added
        added += share
        return (word + (word.lower() * share)[:share]).translate(_ACCENTS)

    return _BLANK_OR_WORD.sub(grown, phrase)
