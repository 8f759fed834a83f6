"""Describes where a table game has got to: the steps still to run, and the open question."""

from dataclasses import dataclass
from typing import NamedTuple

from components.table.games import Phrase
from components.table.pieces import RANKS, STAR, Card


class Answer(NamedTuple):
    """An answer is one way to settle a question. With nothing filled in, it means "go on"."""

    rule: int | None = None
    seat: int | None = None
    shroom: int | None = None
    slot: int | None = None  # a row card's number
    cards: tuple[Card, ...] = ()
    skip: bool = False  # with a rule, it crosses that rule out
    word: str = ""  # a colour that is named, or the name of a number on a Shroom
    number: int | None = None  # one that is picked, or a place in another player's hand, from 1
    dice: tuple[int, ...] = ()  # the places of the dice to roll again, from 1

    def __str__(self) -> str:
        rule = None if self.rule is None else self.rule + 1
        named = {"rule": rule, "seat": self.seat, "shroom": self.shroom, "row": self.slot}
        parts = [f"{name} {value}" for name, value in named.items() if value is not None]
        parts += map(_written, self.cards)
        if self.word:
            parts.append(f"name {self.word}")
        if self.number is not None:
            parts.append(f"number {self.number}")
        if self.dice:
            parts.append(f"dice {' '.join(map(str, self.dice))}")
        return " ".join(parts).lower() or ("skip" if self.skip else "go")


def _written(card: Card) -> str:
    """A home-made card's name is quoted, since it might be "Skip"."""
    return str(card) if card.rank in (*RANKS, STAR) else f'{card.colour} "{card.rank}"'.strip()


class TurnTo(Answer):
    """Sets the open question aside, so that `seat` can choose first. It is kept as a move."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"turn to seat {self.seat}"


GO, SKIP = Answer(), Answer(skip=True)


class Scope(NamedTuple):
    """A scope says what a rule means by "you", "the roll", "your card" and "your rival"."""

    seat: int
    dice: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    secret: bool = False  # only `seat` has seen those cards
    rival: int | None = None
    trail: tuple[int, ...] = ()  # the rules that led here, the latest last


class Step(NamedTuple):
    """A step is one piece of work on the agenda. Its `stage` names the systems that run it."""

    stage: str
    scope: Scope
    rules: tuple[int, ...] = ()
    phrase: Phrase | None = None
    seats: tuple[int, ...] = ()
    after_success: bool = False  # the rule above this step's worked


@dataclass(frozen=True, slots=True)
class Agenda:
    """Holds the steps still to run.

    It is a component because a generator could be neither undone nor shown to a bot.
    """

    steps: tuple[Step, ...]  # the last one runs next
    effort: int = 0  # steps run in this turn


@dataclass(frozen=True, slots=True)
class Question:
    """The game waits until `seat` picks one of the `choices`."""

    seat: int
    stage: str
    choices: tuple[Answer, ...]  # if it is secret, other seats see none
    phrase: Phrase | None = None
    secret: bool = False
    rule: int | None = None  # the one that led to it


@dataclass(frozen=True, slots=True)
class Turns:
    count: int = 0  # including the one being played
    movers: tuple[int, ...] = ()
    backwards: bool = False
    claimed: int | None = None  # this seat goes next, out of order


@dataclass(frozen=True, slots=True)
class TableRound:
    """Follows the round, in a game that has rounds."""

    number: int = 0
    played: tuple[int, ...] = ()  # the seats that have had their turn, or missed it
    over: bool = False  # a rule has ended it


@dataclass(frozen=True, slots=True)
class Jam:
    """The game has stopped, because this rule kept setting itself off."""

    rule: int
