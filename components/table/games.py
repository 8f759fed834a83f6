"""Describes a table game, as it is read from its file."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from components.mods import Mods
from components.table.pieces import COLOURS, LETTERS, NUMBERS

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6


class Order(StrEnum):
    IN_TURN = "one at a time"
    TOGETHER = "all together"


class Ties(StrEnum):
    ROLL = "roll the die"
    ALL_WIN = "all win"
    NOBODY_WINS = "nobody wins"


class Phrase(NamedTuple):
    """A phrase is a condition or a deed: a form from the vocabulary, with its blanks filled in."""

    form: str
    text: str
    number: int = 0
    words: tuple[str, ...] = ()
    each: str = ""  # the number counts once for each of these


@dataclass(frozen=True, slots=True)
class Rule:
    when: str
    do: tuple[Phrase, ...]
    ifs: tuple[Phrase, ...] = ()
    unless: tuple[Phrase, ...] = ()
    may: str = ""  # the name on its button, if it is the player's choice
    cost: int = 0
    name: str = ""


@dataclass(frozen=True, slots=True)
class Pieces:
    """Lists what comes in a game's box."""

    numbers: tuple[str, ...] = NUMBERS
    letters: tuple[str, ...] = LETTERS
    colours: tuple[str, ...] = COLOURS
    copies: int = 1
    stars: int = 4
    wild_stars: bool = False
    dice: int = 1
    row: int = 0
    track: int = 0


@dataclass(frozen=True, slots=True)
class Setup:
    """Says what each player starts with. `shared_shroomiez` are dealt out evenly."""

    shroomiez: int = 1
    shared_shroomiez: int = 0
    gems: int = 0
    cards: int = 0


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    about: str
    notes: tuple[str, ...]
    players: tuple[int, int]  # the fewest and the most
    goal: tuple[Phrase, ...]
    order: Order
    pieces: Pieces
    setup: Setup
    ties: Ties
    lowest_wins: bool
    rules: tuple[Rule, ...]
    mods: Mods = ()  # whose words it was read with
