"""Describes the table as one viewer sees it. A card that they cannot see is None."""

from dataclasses import dataclass
from typing import NamedTuple

from components.events import Event
from components.extras import Extra
from components.field import Result
from components.table.agenda import Agenda, Question, TableRound, Turns
from components.table.pieces import (
    NOTHING_NAMED,
    NOTHING_YET,
    Battle,
    Card,
    CounterValue,
    Latest,
    Named,
    Shroom,
    Strength,
    Use,
)


class RowCard(NamedTuple):
    up: bool = False
    locked: bool = False


class ShroomView(NamedTuple):
    shroom: Shroom
    evolutions: int = 0
    abilities: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SeatView:
    team: tuple[int, ...] = ()  # places in the cast
    hand: tuple[Card | None, ...] = ()
    row: tuple[RowCard, ...] = ()
    gems: int = 0
    points: int = 0
    space: int = 0
    shields: int = 0
    turns_owed: int = 0
    abilities: tuple[str, ...] = ()
    out: bool = False
    fighter: int | None = None  # the Shroom chosen for battle
    committed: tuple[Card | None, ...] = ()  # the card chosen for battle, if there is one
    strength: Strength | None = None
    pile: tuple[Card | None, ...] = ()  # face down; the first is on top
    open_hand: bool = False
    # Where Shroomiez are hidden, `team` holds the top one if it may be seen, and this the rest.
    hidden_team: tuple[int | None, ...] = ()
    counters: tuple[CounterValue, ...] = ()
    used: tuple[Use, ...] = ()
    latest: Latest = NOTHING_YET


@dataclass(frozen=True, slots=True)
class TableView:
    """Holds all that one viewer sees. The view of `EVERYTHING` is the position itself."""

    seats: tuple[SeatView, ...]
    cast: tuple[ShroomView, ...]
    deck: tuple[Card | None, ...]  # the first is on top
    discards: tuple[tuple[Card | None, bool], ...]  # and if it is face up; the last is on top
    agenda: Agenda
    question: Question | None
    turns: Turns
    battle: Battle | None = None
    result: Result | None = None
    jam: int | None = None  # the rule that stopped the game by setting itself off for ever
    extras: tuple[Extra, ...] = ()  # mods' components
    counters: tuple[CounterValue, ...] = ()  # the shared ones
    named: Named = NOTHING_NAMED
    safe: tuple[int, ...] = ()  # the seats that have gone out safe, from the first
    round: TableRound | None = None
    hidden_teams: bool = False


class Moment(NamedTuple):
    """A moment is an event, with the view that it leaves."""

    event: Event
    view: TableView
