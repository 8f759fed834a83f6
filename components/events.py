"""What happened on the field. An event's kind is its class name in snake case."""

import re
from dataclasses import dataclass

from components.tiles import Tile


@dataclass(frozen=True, slots=True)
class Event:
    pass


@dataclass(frozen=True, slots=True)
class TileEvent(Event):
    at: Tile
    gang: int


@dataclass(frozen=True, slots=True)
class MoveEvent(Event):
    gang: int
    origin: Tile
    target: Tile


@dataclass(frozen=True, slots=True)
class Deployed(TileEvent):
    role: str


class Stepped(MoveEvent):
    pass


class Tunnelled(MoveEvent):
    pass


class Bumped(MoveEvent):
    pass


class Vanished(TileEvent):
    pass


class Appeared(TileEvent):
    pass


class Trapped(TileEvent):
    pass


class Thawed(TileEvent):
    pass


class TrapSet(TileEvent):
    pass


class TrapGone(TileEvent):
    pass


class PatchSet(TileEvent):
    pass


class PatchGone(TileEvent):
    pass


@dataclass(frozen=True, slots=True)
class Hardened(Event):
    gang: int
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Died(TileEvent):
    role: str
    cause: str
    wave: int


@dataclass(frozen=True, slots=True)
class Collapsed(Event):
    gang: int


@dataclass(frozen=True, slots=True)
class Ended(Event):
    winner: int | None


def event_kind(kind: type[Event]) -> str:
    """The name that files and the referee know an event by. A mod's starts with the mod's name."""
    given: str | None = vars(kind).get("mod_id") or vars(kind).get("kind_name")
    return given or re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).lower()
