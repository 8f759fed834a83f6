"""What stands on the field, and the state of a round."""

from dataclasses import dataclass

from components.world import Entity

LEADER, TRAPPER, STUMPLING = "leader", "trapper", "stumpling"
FULL_GANG = ((LEADER, 2), (TRAPPER, 1), (STUMPLING, 2))
MUD, MOSS, GRASS, WATER, DEADWOOD, HOLE = ".mgwdo"


@dataclass(frozen=True, slots=True)
class Ground:
    letter: str


@dataclass(frozen=True, slots=True)
class Blocked:
    """Ground that cannot be entered."""


@dataclass(frozen=True, slots=True)
class Soft:
    """Ground that takes traps and patches."""


@dataclass(frozen=True, slots=True)
class Veil:
    """Ground that hides roles from everyone, and traps from enemies."""


@dataclass(frozen=True, slots=True)
class Cover:
    """Ground that hides a mushroom from its enemies."""


@dataclass(frozen=True, slots=True)
class Mouth:
    """Ground where a tunnel opens."""


@dataclass(frozen=True, slots=True)
class Home:
    gang: int


@dataclass(frozen=True, slots=True)
class Mushroom:
    gang: int


@dataclass(frozen=True, slots=True)
class Role:
    name: str


@dataclass(frozen=True, slots=True)
class Frozen:
    """Caught in a trap: sits out its gang's next turn."""


@dataclass(frozen=True, slots=True)
class Trap:
    gang: int


@dataclass(frozen=True, slots=True)
class Patch:
    gang: int


@dataclass(frozen=True, slots=True)
class Reserve:
    counts: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Leaders:
    """How many leaders a gang has, on the field or in reserve."""

    left: int


@dataclass(frozen=True, slots=True)
class Field:
    size: int
    gangs: tuple[Entity, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    """The gangs that have not collapsed, in seat order."""

    gangs: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Progress:
    turn: int
    to_move: int | None


@dataclass(frozen=True, slots=True)
class Result:
    winner: int | None


@dataclass(frozen=True, slots=True)
class Options:
    """The house rules that change a round."""

    leaders_may_hide: bool = False
    turn_limit: int | None = None
