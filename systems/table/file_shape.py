"""Declares the keys of a game's TOML, with the type, the default and the fixed limits of each.

A key of type `Any` is a table, or has limits that depend on another key. `reading` checks those.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from components.table.games import FEWEST_PLAYERS, MOST_PLAYERS, Finish, Order, Rounds
from components.table.pieces import COLOURS, LETTERS, NUMBERS
from systems.table.phrases import LARGEST_NUMBER, LONGEST_NAME, LONGEST_PHRASE

FORMAT = 2
MOST_RULES, MOST_PHRASES, MOST_CHOICES, MOST_SHROOMIEZ = 60, 8, 16, 24
LONGEST_TITLE, LONGEST_ABOUT, LONGEST_NOTE, MOST_NOTES = 24, 100, 200, 12
MOST_COUNTERS, MOST_OWN_CARDS, MOST_STATS, MOST_LISTED_SHROOMIEZ = 6, 16, 5, 100
LONGEST_TRACK, MOST_SPECIAL_SPACES = 120, 40
LONGEST_OWN_NAME, LONGEST_CARD_WORDS, LONGEST_PICTURE_NAME = 12, 60, 40

Word = Annotated[str, Meta(max_length=200)]  # `reading` matches it to the words that it may be
_Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
_Note = Annotated[str, Meta(max_length=LONGEST_NOTE)]
_Phrase = Annotated[str, Meta(max_length=LONGEST_PHRASE)]
_Phrases = Annotated[tuple[_Phrase, ...], Meta(max_length=MOST_PHRASES)]
_Picture = Annotated[str, Meta(max_length=LONGEST_PICTURE_NAME)]
_Players = Annotated[int, Meta(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)]


class GameToml(Struct):
    """These keys stand at the top of the file, before any heading."""

    version: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    name: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    about: Annotated[str, Meta(max_length=LONGEST_ABOUT)] = ""
    notes: Annotated[tuple[_Note, ...], Meta(max_length=MOST_NOTES)] = ()
    fewest_players: _Players = FEWEST_PLAYERS
    most_players: _Players = MOST_PLAYERS
    goal: _Phrases = ()
    turns: Word = Order.IN_TURN
    rounds: Word = Rounds.NONE
    cover: _Picture = ""
    pieces: Any = field(default_factory=dict)  # a PiecesToml
    setup: Any = field(default_factory=dict)  # a SetupToml
    battles: Any = field(default_factory=dict)  # a BattlesToml
    board: Any = field(default_factory=dict)  # a BoardToml
    counters: Any = field(default_factory=dict)  # a CounterToml for each name
    own_cards: Any = field(default_factory=dict)  # an OwnCardToml for each name
    card_values: Any = field(default_factory=dict)  # a number for each rank
    shroom_stats: Any = field(default_factory=dict)  # a list of numbers for each Shroom's name
    rules: Any = field(default_factory=list)  # from 1 to MOST_RULES of RuleToml


class PiecesToml(Struct):
    """These keys stand under `[pieces]`."""

    numbers: Annotated[tuple[Word, ...], Meta(max_length=len(NUMBERS))] = NUMBERS
    letters: Annotated[tuple[Word, ...], Meta(max_length=len(LETTERS))] = LETTERS
    colours: Annotated[tuple[Word, ...], Meta(max_length=len(COLOURS))] = COLOURS
    copies: Annotated[int, Meta(ge=0, le=5)] = 1
    stars: Annotated[int, Meta(ge=0, le=20)] = 4
    wild_stars: bool = False
    dice: Annotated[int, Meta(ge=0, le=6)] = 1
    row: Annotated[int, Meta(ge=0, le=len(NUMBERS))] = 0
    track: Annotated[int, Meta(ge=0, le=LONGEST_TRACK)] = 0
    reshuffle: bool = True
    stats: Annotated[tuple[Word, ...], Meta(max_length=MOST_STATS)] = ()


class SetupToml(Struct):
    """These keys stand under `[setup]`."""

    shroomiez: Any = None  # up to MOST_SHROOMIEZ between all the players; 1 unless some are shared
    shared_shroomiez: Annotated[int, Meta(ge=0, le=MOST_SHROOMIEZ)] = 0
    gems: Annotated[int, Meta(ge=0, le=99)] = 0
    cards: Annotated[int, Meta(ge=0, le=20)] = 0
    deal_all: bool = False
    piles: bool = False
    top_card: bool = False
    each_round: bool = False
    hidden_shroomiez: bool = False


class BoardToml(Struct):
    """These keys stand under `[board]`."""

    finish: Word = Finish.REACH
    jumps: Any = field(default_factory=dict)  # the space that each one ends on, by its start
    star_spaces: Any = field(default_factory=list)


class CounterToml(Struct):
    """These keys describe each counter under `[counters]`."""

    start: Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)] = 0
    shared: bool = False
    secret: bool = False


class OwnCardToml(Struct):
    """These keys describe each card under `[own_cards]`."""

    copies: Annotated[int, Meta(ge=1, le=8)] = 1
    coloured: bool = False
    wild: bool = False
    value: Any = None  # up to LARGEST_NUMBER; if it is left out, a card named 8 is worth 8
    picture: _Picture = ""
    words: Annotated[str, Meta(max_length=LONGEST_CARD_WORDS)] = ""


class BattlesToml(Struct):
    """These keys stand under `[battles]`."""

    winner: Word = "highest"
    ties: Any = None  # one of the Ties that the game's pieces allow; the first of them if left out


class RuleToml(Struct):
    """These keys stand under each `[[rules]]`. A rule needs a `when` and a `do`."""

    when: _Phrase = ""
    ifs: _Phrases = field(default=(), name="if")
    unless: _Phrases = ()
    may: _Name = ""
    cost: Annotated[int, Meta(ge=0, le=99)] = 0
    do: _Phrases = ()
    name: _Name = ""
    otherwise: _Phrases = ()
    once: Word = ""
    stop: _Name = ""
    must: bool = False
