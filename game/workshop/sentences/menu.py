"""Describes what the editor offers for one place in a sentence. A screen shows exactly this."""

from collections.abc import Callable
from typing import NamedTuple


class MenuChoice(NamedTuple):
    """A choice is one press. `take` makes its change, and says whether that was accepted."""

    label: str
    take: Callable[[], bool]
    chosen: bool = False  # the sentence says this already
    note: str = ""  # what it adds to the game


class NumberQuestion(NamedTuple):
    value: int | None  # None if words stand in the number's place
    usual: range  # these are on the dial
    allowed: range  # any of these can be typed
    take: Callable[[int], bool]


class NameQuestion(NamedTuple):
    title: str
    value: str
    longest: int
    take: Callable[[str], bool]


class Menu(NamedTuple):
    """A menu asks one question. Any `number` comes before its topics, and `name` is typed."""

    question: str
    topics: dict[str, list[MenuChoice]]
    number: NumberQuestion | None = None
    name: NameQuestion | None = None
