"""Makes a language out of English that is 40% longer, to find where a translation would not fit.

Its vowels have accents, so that any words which come from no phrase stand out.
"""

import math
import re

GROWTH = 0.4
_ACCENTS = str.maketrans("aeiouyAEIOU", "áéíóúýÁÉÍÓÚ")
_BLANK_OR_WORD = re.compile(r"\{\w+\}|[^\W\d_]+")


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
