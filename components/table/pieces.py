"""Describes what lies on the table, and who holds it."""

from dataclasses import dataclass
from typing import NamedTuple

from components.table.shroom_looks import PartPaint, Placement
from components.world import Entity

COLOURS = ("red", "yellow", "blue", "green")
NUMBERS = ("1", "2", "3", "4", "5", "6")
LETTERS = ("D", "C", "B", "A")  # the weakest first
RANKS = (*NUMBERS, *LETTERS)
STAR = "Star"
SYMBOLS = ("club", "heart", "spade", "diamond")
SIGNS = (
    "aries",
    "taurus",
    "gemini",
    "cancer",
    "leo",
    "virgo",
    "libra",
    "scorpio",
    "sagittarius",
    "capricorn",
    "aquarius",
    "pisces",
)
STRENGTHS = {rank: strength for strength, rank in enumerate((STAR, *RANKS))}


@dataclass(frozen=True, slots=True, order=True)
class Card:
    """A card has a rank and a colour. A Star has no colour, and a home-made card may have none."""

    rank: str
    colour: str = ""

    def __str__(self) -> str:
        return f"{self.colour} {self.rank}".strip()


@dataclass(frozen=True, slots=True)
class FaceUp:
    """Everyone can see this card."""


@dataclass(frozen=True, slots=True)
class Locked:
    """This card in a row can never be turned down."""


@dataclass(frozen=True, slots=True)
class Gem:
    """Each Gem is an entity, which lies in a player's `Purse`."""


@dataclass(frozen=True, slots=True)
class Shroom:
    name: str
    creature: str
    colour: str
    magic: int
    symbol: str
    sign: str
    skin: str
    parts: tuple[str, ...]
    paint: bytes = b""  # a PNG, laid over the parts
    placements: tuple[Placement, ...] = ()
    part_paint: tuple[PartPaint, ...] = ()


@dataclass(frozen=True, slots=True)
class Evolutions:
    count: int = 0


@dataclass(frozen=True, slots=True)
class Abilities:
    """Lists a player's titles, or what a Shroom knows. They mean whatever the game's rules say."""

    names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Seating:
    players: tuple[Entity, ...]
    cast: tuple[Entity, ...]  # every Shroom dealt; a Shroom's number is its place here


@dataclass(frozen=True, slots=True)
class StillIn:
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Deck:
    cards: tuple[Entity, ...]  # the first is on top


@dataclass(frozen=True, slots=True)
class Discards:
    cards: tuple[Entity, ...]  # the last is on top


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Entity, ...]


@dataclass(frozen=True, slots=True)
class CardRow:
    cards: tuple[Entity, ...]


@dataclass(frozen=True, slots=True)
class Purse:
    gems: tuple[Entity, ...]


@dataclass(frozen=True, slots=True)
class Team:
    shroomiez: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Points:
    count: int


@dataclass(frozen=True, slots=True)
class Space:
    """Holds a player's place on the track."""

    number: int


@dataclass(frozen=True, slots=True)
class Shields:
    count: int


@dataclass(frozen=True, slots=True)
class TurnsOwed:
    """Counts the extra turns that a player will take or, below zero, the turns they will miss."""

    count: int


@dataclass(frozen=True, slots=True)
class Pick:
    """Holds what a player has chosen for battle. It is secret until they have a `Strength`."""

    shroom: int | None = None
    card: Entity | None = None


@dataclass(frozen=True, slots=True)
class Strength:
    """Adds up how strong a player is. They have one only while they are in a battle."""

    terms: tuple[tuple[str, int], ...]  # a rule's name and what it adds; the card's own is first
    unbeatable: bool = False
    roll: int = 0  # in the tie being broken

    @property
    def total(self) -> int:
        return sum([amount for _, amount in self.terms])


@dataclass(frozen=True, slots=True)
class Battle:
    seats: tuple[int, ...]
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()
    stat: str = ""  # this number on the Shroomiez is being compared, and not cards


@dataclass(frozen=True, slots=True)
class Pile:
    """Holds a player's face-down cards, which nobody may look at."""

    cards: tuple[Entity, ...]  # the first is on top


@dataclass(frozen=True, slots=True)
class OpenHand:
    """Everyone can see this player's hand."""


@dataclass(frozen=True, slots=True)
class HiddenTeams:
    """Each player's Shroomiez lie in a pile, of which they alone see the top one."""


@dataclass(frozen=True, slots=True)
class Named:
    """Remembers what has been said aloud."""

    colour: str = ""  # it stands for the top card's, until another card is played
    rank: str = ""  # the last one that was asked for
    covered: str = ""  # the colour that stood for the card beneath the top one


NOTHING_NAMED = Named()


@dataclass(frozen=True, slots=True)
class Latest:
    """Remembers a player's last roll and the cards that they last showed, in this round."""

    dice: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()


NOTHING_YET = Latest()


class CounterValue(NamedTuple):
    """Says where one named counter stands. In a view, a hidden value is None."""

    name: str
    value: int | None
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Counters:
    """Holds a player's named counters or, on the world's own entity, the shared ones."""

    tallies: tuple[CounterValue, ...]


class Use(NamedTuple):
    """A rule that works only once has been used, or crossed out."""

    rule: int
    points: int = 0  # what it scored


@dataclass(frozen=True, slots=True)
class UsedRules:
    uses: tuple[Use, ...]


@dataclass(frozen=True, slots=True)
class Safe:
    """Lists the players who have gone out safe, from the first."""

    seats: tuple[int, ...] = ()
