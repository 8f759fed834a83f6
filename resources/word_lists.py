"""Reads a phrase that is a list of a fixed length, such as the names of the months."""

from resources.phrase_files import built_in_phrases
from resources.words import say


def words_in(key: str) -> list[str]:
    """Split it at bars if it has any, and else at spaces. One of the wrong length is English."""
    phrase, english = say(key), built_in_phrases()[key].split()
    words = phrase.split("|" if "|" in phrase else None)
    return words if len(words) == len(english) else english
