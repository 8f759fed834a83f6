"""The two players who stand in for people in lessons, puzzles and the rulebook."""

from components.lobby import Person
from resources.word_lists import words_in

_RED, _BLUE = 0, 2  # their places among the gangs' colours


def red_and_blue(phrase: str = "lesson.cast") -> list[Person]:
    """`phrase` is the key of their two names."""
    red, blue = words_in(phrase)
    return [Person(red, None, colour=_RED), Person(blue, None, colour=_BLUE)]
