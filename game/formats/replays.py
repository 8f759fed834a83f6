"""What a replay of any game offers, and the shapes of the parts that they all store alike."""

import re
from typing import Annotated, Any, ClassVar, Protocol, Self

from msgspec import Meta

from components.field import Result
from components.lobby import BADGES, BOT_LEVELS, Person, RefusedError
from components.mods import Mods, ModUpdate
from game.base.errors import BadInputError, impossible
from game.base.json_values import between, key_in, quoted
from game.base.shapes import Shape
from game.formats.json_format import MOST_MOVES, JsonFormat
from resources.words import say
from systems.lobby.names import clean

LARGEST_OF_ANY = 8_000_000  # a table game's holds the paint of every Shroom in it


BadgeNumber = Annotated[int, Meta(ge=0, le=BADGES - 1)]
Moves = Annotated[tuple[str, ...], Meta(max_length=MOST_MOVES, title="turn")]


class PersonJson(Shape):
    name: str
    badge: BadgeNumber | None
    bot: str | None


class ResultJson(Shape):
    winner: int | None
    winners: tuple[int, ...] | None = None  # only if there are several


class ReplayJson(Shape, kw_only=True):
    """The keys that a replay of any game has."""

    round: str
    moves: Moves
    result: ResultJson | None
    abandoned: bool
    version: Any = None  # whoever opens the file checks this
    mods: Any = None  # `read_stamps` checks these
    reached: dict[str, Any] | None = None  # read only if a mod has changed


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
    def updates(self) -> tuple[ModUpdate, ...]:
        """These mods have changed since the file that it was read from was written."""

    @property
    def reached(self) -> dict[str, Any] | None:
        """With mods, a file holds its last position, to check them by if they change."""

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


def clean_name(name: str, where: str) -> str:
    try:
        return clean(name)
    except RefusedError as refusal:
        raise BadInputError(say("bad_save.bad_name", where=where, cause=refusal)) from None


def known_bot(level: str | None, where: str) -> str | None:
    level = level and level.strip().lower()
    if level not in (None, *BOT_LEVELS):
        raise BadInputError(say("bad_save.bad_bot", where=where, value=quoted(level)))
    return level


def result_of(written: ResultJson | None, gangs: int) -> Result | None:
    if written is not None and written.winner is not None:
        between(written.winner, 0, gangs - 1, key_in("winner", '"result"'))
    if written is None or written.winners is None:
        return None if written is None else Result(written.winner)
    for gang in written.winners:
        between(gang, 0, gangs - 1, say("in_file.each_of", where='"winners"'))
    others = sorted(gang for gang in written.winners if gang != written.winner)
    result = Result(written.winner, tuple(dict.fromkeys(others)))
    if list(result.winners) != sorted(written.winners):
        raise impossible('"winners"', '"winners" must list the "winner" and each other winner once')
    return result


def result_json(result: Result | None) -> dict[str, Any] | None:
    if result is None:
        return None
    several = {"winners": list(result.winners)} if result.co_winners else {}
    return {"winner": result.winner, **several}


def round_name(name: str) -> str:
    if not re.fullmatch(r"[0-9a-f-]{1,40}", name):
        raise BadInputError(say("bad_file.cannot_be", where='"round"', value=quoted(name)))
    return name
