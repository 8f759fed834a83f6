"""What happened at the table. Everyone hears these, so none of them holds a secret."""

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
    pass


class TurnsChanged(CountEvent):
    """An extra turn was won or, below zero, a turn will be missed."""


@dataclass(frozen=True, slots=True)
class Fired(SeatEvent):
    rule: int


@dataclass(frozen=True, slots=True)
class Rolled(SeatEvent):
    dice: tuple[int, ...]
    magic: bool


class Shuffled(Event):
    pass


class Drew(CountEvent):
    pass


class Discarded(CountEvent):
    pass


@dataclass(frozen=True, slots=True)
class Played(SeatEvent):
    cards: tuple[Card, ...]


class Gained(CountEvent):
    pass


class Lost(CountEvent):
    pass


class Paid(CountEvent):
    pass


class Scored(CountEvent):
    pass


class Moved(CountEvent):
    pass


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
    pass


class AttackBlocked(SeatEvent):
    kind_name = "blocked"


@dataclass(frozen=True, slots=True)
class RowEvent(SeatEvent):
    slot: int


class TurnedUp(RowEvent):
    pass


class Protected(RowEvent):
    pass


@dataclass(frozen=True, slots=True)
class TurnedDown(RowEvent):
    by: int


class Committed(SeatEvent):
    """A card went face down for battle."""


class Revealed(GroupEvent):
    pass


class Boosted(SeatEvent):
    pass


class Tied(GroupEvent):
    pass


class TiedLast(GroupEvent):
    pass


class BattleWon(GroupEvent):
    pass


class Cleared(GroupEvent):
    pass


@dataclass(frozen=True, slots=True)
class ShroomEvent(SeatEvent):
    shroom: int


class Evolved(ShroomEvent):
    pass


class Eliminated(ShroomEvent):
    pass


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
    pass
