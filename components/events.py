"""What happened on the field. An event's kind is its class name in snake case."""

import re
from dataclasses import dataclass

from components.field import Result
from components.tiles import Tile


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, which viewers may be told of."""


@dataclass(frozen=True, slots=True)
class TileEvent(Event):
    """Something that happened to a gang on one tile."""

    at: Tile
    gang: int


@dataclass(frozen=True, slots=True)
class MoveEvent(Event):
    """A gang's mushroom went, or tried to go, from one tile to another."""

    gang: int
    origin: Tile
    target: Tile


@dataclass(frozen=True, slots=True)
class Deployed(TileEvent):
    """A mushroom came out of its reserve."""

    role: str


class Stepped(MoveEvent):
    """A mushroom moved over the ground."""


class Tunnelled(MoveEvent):
    """A mushroom went from one hole to another."""


class Bumped(MoveEvent):
    """A move met something unseen, and the mushroom stayed put."""


class Vanished(TileEvent):
    """A mushroom went out of sight from this tile."""


class Appeared(TileEvent):
    """A mushroom came into sight on this tile."""


class Trapped(TileEvent):
    """A mushroom was frozen."""


class Thawed(TileEvent):
    """A frozen mushroom can act again."""


class TrapSet(TileEvent):
    """A trap was set in the viewer's sight."""


class TrapGone(TileEvent):
    """A trap in the viewer's sight was sprung, lifted or cleared."""


class PatchSet(TileEvent):
    """A patch was dropped."""


class PatchGone(TileEvent):
    """A patch went, other than by becoming a home."""


@dataclass(frozen=True, slots=True)
class Hardened(Event):
    """A square of patches became a new home."""

    gang: int
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Died(TileEvent):
    """A mushroom died, in one of a turn's waves of deaths."""

    role: str
    cause: str
    wave: int


@dataclass(frozen=True, slots=True)
class Collapsed(Event):
    """A gang lost its last leader, and is out."""

    gang: int


@dataclass(frozen=True, slots=True)
class Allied(Event):
    """Some gangs became one team."""

    gangs: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class LeftTeam(Event):
    """A gang became the enemy of its allies."""

    gang: int


@dataclass(frozen=True, slots=True)
class DuskCalled(Event):
    """The players agreed to call the dusk."""


@dataclass(frozen=True, slots=True)
class DuskFell(Event):
    """One more ring of the field went dark."""

    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class NightFell(Event):
    """The dusk reached the middle of the field, which ends the round."""


@dataclass(frozen=True, slots=True)
class Ended(Event):
    """The round is over. With no winner, it is drawn."""

    winner: int | None
    co_winners: tuple[int, ...] = ()  # any others who share the win

    @property
    def winners(self) -> tuple[int, ...]:
        """Everyone who has won, in seat order."""
        return Result(self.winner, self.co_winners).winners


def event_kind(kind: type[Event]) -> str:
    """The name that files and the referee know an event by. A mod's starts with the mod's name."""
    given: str | None = vars(kind).get("mod_id") or vars(kind).get("kind_name")
    return given or re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).lower()
