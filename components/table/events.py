"""Describes what happens at the table. Everyone hears these events, so none holds a secret."""

from dataclasses import dataclass

from components.events import Event
from components.table.pieces import Card


@dataclass(frozen=True, slots=True)
class SeatEvent(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class GroupEvent(Event):
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CountEvent(SeatEvent):
    count: int


class TurnBegan(GroupEvent):
    """These seats began their turn."""


class TurnsChanged(CountEvent):
    """An extra turn was won or, below zero, a turn will be missed."""


@dataclass(frozen=True, slots=True)
class Fired(SeatEvent):
    """A rule was followed for this seat."""

    rule: int


@dataclass(frozen=True, slots=True)
class Rolled(SeatEvent):
    dice: tuple[int, ...]
    magic: bool


class Shuffled(Event):
    """The discards were shuffled into a new deck."""


class Drew(CountEvent):
    """A player drew cards."""


class Discarded(CountEvent):
    """A player put cards on the discards, face down."""


@dataclass(frozen=True, slots=True)
class Played(SeatEvent):
    """A player put cards on the discards, face up."""

    cards: tuple[Card, ...]


class Gained(CountEvent):
    """A player gained Gems."""


class Lost(CountEvent):
    """A player lost Gems."""


class Paid(CountEvent):
    """A player paid a rule's cost in Gems."""


class Scored(CountEvent):
    """A player scored points or, below zero, lost them."""


class Moved(CountEvent):
    """A player moved along the track or, below zero, back."""


@dataclass(frozen=True, slots=True)
class Passed(CountEvent):
    """Gems or cards went from `seat` to `taker`."""

    taker: int
    things: str
    stolen: bool


@dataclass(frozen=True, slots=True)
class Swapped(SeatEvent):
    other: int
    things: str


@dataclass(frozen=True, slots=True)
class Attacked(SeatEvent):
    by: int


class Shielded(SeatEvent):
    """A player raised a shield."""


class AttackBlocked(SeatEvent):
    """A player's shield stopped something, and was used up."""

    kind_name = "blocked"  # its released kind, which text and mods go by


@dataclass(frozen=True, slots=True)
class RowEvent(SeatEvent):
    slot: int


class TurnedUp(RowEvent):
    """A card in a player's row was turned face up."""


class Protected(RowEvent):
    """A card in a player's row was locked."""


@dataclass(frozen=True, slots=True)
class TurnedDown(RowEvent):
    by: int


class Committed(SeatEvent):
    """A card went face down for battle."""


class Revealed(GroupEvent):
    """These seats showed their cards for battle."""


class Boosted(SeatEvent):
    """A player's strength in battle changed."""


class Tied(GroupEvent):
    """These seats tied for first place, and will roll."""


class TiedLast(GroupEvent):
    """These seats tied for last place, and will roll."""


class BattleWon(GroupEvent):
    """These seats won the battle. There may be none."""


class Cleared(GroupEvent):
    """The battle between these seats is over, and its cards are discarded."""


@dataclass(frozen=True, slots=True)
class ShroomEvent(SeatEvent):
    shroom: int


class Evolved(ShroomEvent):
    """A Shroom evolved."""


class Eliminated(ShroomEvent):
    """A player lost a Shroom, which left the game."""


@dataclass(frozen=True, slots=True)
class Captured(ShroomEvent):
    by: int


@dataclass(frozen=True, slots=True)
class Learned(SeatEvent):
    ability: str
    shroom: int | None


@dataclass(frozen=True, slots=True)
class Forgot(SeatEvent):
    ability: str


class WentOut(SeatEvent):
    """A player went out of the game."""


class WentSafe(SeatEvent):
    """A player went out safe, and cannot lose."""


class Reversed(SeatEvent):
    """A player reversed the order of play."""


class ClaimedTurn(SeatEvent):
    """A player will go next, out of order."""


@dataclass(frozen=True, slots=True)
class Stopped(SeatEvent):
    """A player turned down a menu, by a button with a name of its own."""

    label: str


@dataclass(frozen=True, slots=True)
class CrossedOut(SeatEvent):
    """A player gave up a choice that can be used once, and got nothing for it."""

    rule: int
    label: str


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    number: int


class Gathered(Event):
    """All the cards were gathered and shuffled, to be dealt again."""


class DealtPile(CountEvent):
    """A player was dealt a face-down pile."""


@dataclass(frozen=True, slots=True)
class PileStarted(Event):
    """A card from the deck was turned up, to start the shared pile."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class TurnedOver(SeatEvent):
    """A player turned a card onto the shared pile, from the deck or from their own pile."""

    cards: tuple[Card, ...]
    from_deck: bool


class PileCleared(Event):
    """The shared pile was turned face down, so that any card can start it again."""


class TookCards(CountEvent):
    """A player took cards from the shared pile."""


class DrewFromPile(CountEvent):
    """A player took cards from their own pile into their hand."""


@dataclass(frozen=True, slots=True)
class ShowedHand(SeatEvent):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class NamedColour(SeatEvent):
    colour: str


@dataclass(frozen=True, slots=True)
class AskedFor(SeatEvent):
    other: int
    rank: str


@dataclass(frozen=True, slots=True)
class HadNone(SeatEvent):
    """A player held no card of the rank that they were asked for."""

    rank: str


@dataclass(frozen=True, slots=True)
class Counted(SeatEvent):
    """A player changed a named counter. If it is a secret one, the numbers are None."""

    counter: str
    shared: bool
    change: int | None
    total: int | None


@dataclass(frozen=True, slots=True)
class Rerolled(SeatEvent):
    dice: tuple[int, ...]  # all of them, as they now lie
    places: tuple[int, ...]  # those that were rolled again, from 1


@dataclass(frozen=True, slots=True)
class Jumped(SeatEvent):
    """A player went up a ladder or down a snake."""

    start: int
    end: int


class Overshot(SeatEvent):
    """A player stayed where they were, since the move would have passed the finish."""


@dataclass(frozen=True, slots=True)
class PickedStat(SeatEvent):
    """A player picked which number on the Shroomiez to compare."""

    stat: str


class PutUnder(SeatEvent):
    """A player put their Shroom beneath their others."""
