"""What a replay of any game offers, and readers for the parts that they all store alike."""

import re
from typing import Any, ClassVar, Protocol, Self

from components.field import Result
from components.lobby import BOT_LEVELS, Person, RefusedError
from components.mods import Mods
from game.base.errors import BadInputError
from game.base.json_values import between, expect, maybe, member, needed, quoted
from game.formats.json_format import MOST_MOVES, JsonFormat
from systems.lobby.names import clean

LARGEST_OF_ANY = 8_000_000  # a table game's holds the paint of every Shroom in it
_WHERE = "the replay"


class Replay(Protocol):
    """A game as data. Files, records and lists need only this, whichever game it was."""

    file_format: ClassVar[JsonFormat]

    @property
    def name(self) -> str: ...

    @property
    def players(self) -> tuple[Person, ...]: ...

    @property
    def moves(self) -> tuple[str, ...]: ...

    @property
    def result(self) -> Result | None: ...

    @property
    def mods(self) -> Mods: ...

    @property
    def over(self) -> bool:
        """A game's secrets may be shown only once it is over."""

    @property
    def game_name(self) -> str | None:
        """A table game has a name of its own. The field game has none."""

    @classmethod
    def read(cls, stored: dict[str, Any]) -> Self:
        """Check its form, but not its moves."""

    def check(self) -> None:
        """Play it through the rules, which raise an error if it could not have happened."""

    def as_json(self) -> dict[str, Any]: ...


def read_name(holder: dict[str, Any], where: str) -> str:
    try:
        return clean(member(holder, "name", str, where))
    except RefusedError as refusal:
        raise BadInputError(f"the name of {where} is refused: {refusal}") from None


def read_bot(holder: dict[str, Any], where: str) -> str | None:
    level = needed(holder, "bot", where)
    if level is not None and expect(level, str, f'"bot" in {where}') not in BOT_LEVELS:
        raise BadInputError(f"{where} is an unknown kind of bot, {quoted(level)}")
    return level and str(level)


def read_result(holder: dict[str, Any], gangs: int, where: str) -> Result | None:
    if needed(holder, "result", where) is None:
        return None
    return Result(maybe(member(holder, "result", dict, where), "winner", 0, gangs - 1, '"result"'))


def read_moves(stored: dict[str, Any]) -> tuple[str, ...]:
    moves = member(stored, "moves", list, _WHERE)
    between(len(moves), 0, MOST_MOVES, "the number of moves")
    return tuple(expect(move, str, f"turn {n}") for n, move in enumerate(moves, 1))


def read_round_name(stored: dict[str, Any]) -> str:
    name = member(stored, "round", str, _WHERE)
    if not re.fullmatch(r"[0-9a-f-]{1,40}", name):
        raise BadInputError(f'"round" cannot be {quoted(name)}')
    return name
