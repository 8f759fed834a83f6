"""What stands on the field, and the state of a round."""

from collections.abc import Sequence
from dataclasses import dataclass

from components.world import Entity

LEADER, TRAPPER, STUMPLING = "leader", "trapper", "stumpling"
FULL_GANG = ((LEADER, 2), (TRAPPER, 1), (STUMPLING, 2))
MUD, MOSS, GRASS, WATER, DEADWOOD, HOLE = ".mgwdo"


@dataclass(frozen=True, slots=True)
class Ground:
    """The kind of ground that a tile is. Rules ask about its traits, and not about its letter."""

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
class Dark:
    """Ground that the dusk has covered."""


@dataclass(frozen=True, slots=True)
class Home:
    """Ground on which a gang can deploy."""

    gang: int


@dataclass(frozen=True, slots=True)
class Mushroom:
    """A mushroom on the field, and whose it is."""

    gang: int


@dataclass(frozen=True, slots=True)
class Role:
    """What a mushroom is: a leader, a trapper, a stumpling or one of a mod's."""

    name: str


@dataclass(frozen=True, slots=True)
class Frozen:
    """A mushroom that was caught in a trap, and sits out its gang's next turn."""


@dataclass(frozen=True, slots=True)
class Trap:
    """A gang's trap, which freezes an enemy that steps on it."""

    gang: int


@dataclass(frozen=True, slots=True)
class Patch:
    """A gang's marker, four of which in a square make a home."""

    gang: int


@dataclass(frozen=True, slots=True)
class Reserve:
    """How many of each role a gang has still to deploy."""

    counts: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Leaders:
    """How many leaders a gang has, on the field or in reserve."""

    left: int


@dataclass(frozen=True, slots=True)
class Field:
    """The field's width in tiles, and each gang's entity in seat order."""

    size: int
    gangs: tuple[Entity, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    """The gangs that have not collapsed, in seat order."""

    gangs: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Progress:
    """How many turns have been played, and who is next. Nobody is, once there is a result."""

    turn: int
    to_move: int | None


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. With no winner, it is drawn."""

    winner: int | None
    co_winners: tuple[int, ...] = ()  # any others who share the win

    @property
    def winners(self) -> tuple[int, ...]:
        """Everyone who has won, in seat order."""
        return () if self.winner is None else tuple(sorted((self.winner, *self.co_winners)))


@dataclass(frozen=True, slots=True)
class Teams:
    """The groups of allied gangs, all in seat order. A gang that is in none plays alone."""

    groups: tuple[tuple[int, ...], ...] = ()

    def of(self, gang: int) -> tuple[int, ...]:
        """A gang and its allies."""
        for group in self.groups:
            if gang in group:
                return group
        return (gang,)

    def allied(self, one: int | None, other: int | None) -> bool:
        """Whether two gangs are on one side, and so not enemies. A gang is on its own side."""
        return one is not None and other in self.of(one)

    def among(self, gangs: Sequence[int]) -> list[tuple[int, ...]]:
        """Split some gangs into their sides."""
        sides = dict.fromkeys(map(self.of, gangs))
        return [tuple([gang for gang in side if gang in gangs]) for side in sides]


NO_TEAMS = Teams()


@dataclass(frozen=True, slots=True)
class Options:
    """The house rules that change a round."""

    leaders_may_hide: bool = False
    turn_limit: int | None = None


@dataclass(frozen=True, slots=True)
class OptionalRules:
    """The names of the optional rules that a round began with."""

    names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Dusk:
    """How far the dusk has closed in."""

    rings: int  # how many rings of tiles are dark, counted from the field's edge
    turns_left: int  # for each gang, before the next ring goes dark
    after: int = 0  # the count goes down after this gang's turn, or where that turn would be
