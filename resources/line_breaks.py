"""Says where a line of text may end: at a space, or between two characters of Chinese."""

import re

SOFT_HYPHEN = "\u00ad"  # a translator's mark of where a long word may break
_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"  # Han, kana, their marks
_JOINERS = "\u00a0\u2060"  # the no-break space and the word joiner
CLOSING = "，。．！？、：；）］｝》〉】〕」』”’»…—～％·・ー々ゃゅょっャュョッ,.!?:;)]}%"
OPENING = "（［｛《〈【〔「『“‘„«¿¡([{"
_BETWEEN_CHARACTERS = (  # it is slow to compile, and English never needs it
    f"(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))"
    f"(?<=[^{re.escape(OPENING)}{_JOINERS}])(?=[^{re.escape(CLOSING)}{_JOINERS}])"
)
_SENTENCE_END = re.compile(r"[.!?](?= )|[。！？][”）]?+(?=.)|.(?=\n)")


def words_of(paragraph: str) -> list[tuple[str, str]]:
    """Split a paragraph into what is kept whole, each with the space, if any, that is before it."""
    return [
        ("" if number else " ", word)
        for spaced in paragraph.split(" ")
        for number, word in enumerate(_pieces(spaced))
    ]


def _pieces(spaced: str) -> list[str]:
    return [spaced] if spaced.isascii() else re.split(_BETWEEN_CHARACTERS, spaced)


def place_to_break(start: str) -> int:
    """Find where a word that is too long for a line had best break, in the part that fits.

    That is after a folder of a path, or else after a hyphen. It is 0 if there is no such place.
    """
    places = (max(map(start.rfind, marks)) + 1 for marks in ("/\\", f"-{SOFT_HYPHEN}"))
    return next((place for place in places if place > 1), 0)


def sentence_ends(text: str) -> list[int]:
    """List the places at which a sentence ends and another follows."""
    return [found.end() for found in _SENTENCE_END.finditer(text)]
