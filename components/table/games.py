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


class Rounds(StrEnum):
    NONE = "none"
    ONE_TURN_EACH = "one turn each"
    BY_RULE = "until a rule ends it"


class Once(StrEnum):
    """A rule that can be used only once is free again after this long."""

    GAME = "game"
    ROUND = "round"
    TURN = "turn"


class Finish(StrEnum):
    """This says what becomes of a move that would go past the end of the track."""

    REACH = "reach it"
    EXACT = "exact move"
    BOUNCE = "bounce back"


class Phrase(NamedTuple):
    """A phrase is a condition or a deed: a form from the vocabulary, with its blanks filled in."""

    form: str
    text: str
    number: int = 0
    words: tuple[str, ...] = ()
    each: str = ""  # the number counts once for each of these


@dataclass(frozen=True, slots=True)
class Rule:
    """Says what a player does, or may do, on an occasion. docs/language.md explains each key."""

    when: str
    do: tuple[Phrase, ...]
    ifs: tuple[Phrase, ...] = ()
    unless: tuple[Phrase, ...] = ()
    may: str = ""  # the name on its button, if it is the player's choice
    cost: int = 0
    name: str = ""
    otherwise: tuple[Phrase, ...] = ()  # done instead, if the rule does not work
    once: Once | None = None
    stop: str = ""  # the name on the button that turns down this rule's menu
    must: bool = False  # its menu cannot be turned down

    @property
    def deeds(self) -> tuple[Phrase, ...]:
        return (*self.do, *self.otherwise)

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return (*self.ifs, *self.unless, *self.deeds)


@dataclass(frozen=True, slots=True)
class OwnCard:
    """Describes a card that a game's author made up. Its name is its rank."""

    name: str
    copies: int = 1
    coloured: bool = False  # there are that many copies in each colour
    wild: bool = False  # it matches any card on the shared pile
    value: int = 0
    picture: str = ""
    words: str = ""


@dataclass(frozen=True, slots=True)
class NamedCounter:
    """Describes a number that the game keeps, for each player or for the whole table."""

    name: str
    start: int = 0
    shared: bool = False
    secret: bool = False  # only its owner sees it, so nobody sees a shared one

    @property
    def words(self) -> str:
        """This is what the rules call it."""
        return f"{'the' if self.shared else 'your'} {self.name}"


@dataclass(frozen=True, slots=True)
class Board:
    """Describes the special spaces of the track."""

    finish: Finish = Finish.REACH
    jumps: tuple[tuple[int, int], ...] = ()  # from and to: a ladder goes up, and a snake down
    star_spaces: tuple[int, ...] = ()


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
    reshuffle: bool = True  # the discards make a new deck when it runs out
    stats: tuple[str, ...] = ()  # the names of the numbers on each Shroom
    shroom_stats: tuple[tuple[str, tuple[int, ...]], ...] = ()  # those numbers, by a Shroom's name
    card_values: tuple[tuple[str, int], ...] = ()  # by rank, where the usual ones do not hold
    own_cards: tuple[OwnCard, ...] = ()
    counters: tuple[NamedCounter, ...] = ()
    board: Board = Board()


@dataclass(frozen=True, slots=True)
class Setup:
    """Says what each player starts with. `shared_shroomiez` are dealt out evenly."""

    shroomiez: int = 1
    shared_shroomiez: int = 0
    gems: int = 0
    cards: int = 0
    deal_all: bool = False  # the whole deck is dealt, and not `cards` each
    piles: bool = False  # the cards are dealt to face-down piles, and not to hands
    top_card: bool = False  # one card is turned up to start the shared pile
    each_round: bool = False  # the cards are gathered and dealt again for every round
    hidden_shroomiez: bool = False  # they lie in a pile, of which its owner sees the top


@dataclass(frozen=True, slots=True)
class Game:
    """Holds everything that a game's file says."""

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
    rounds: Rounds = Rounds.NONE
    cover: str = ""  # the name of its picture

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        """These are all of its conditions and deeds, the goal's included."""
        return (*self.goal, *(phrase for rule in self.rules for phrase in rule.phrases))
