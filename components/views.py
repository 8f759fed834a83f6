"""The field as one viewer sees it. Nothing here names an entity, and every list is sorted."""

from dataclasses import dataclass

from components.actions import Action
from components.events import Event
from components.extras import Extra
from components.field import NO_TEAMS, Dusk, Result, Teams
from components.tiles import Mask, Tile, column_row


@dataclass(frozen=True, slots=True)
class Cap:
    """A mushroom as a viewer sees it. Its role is None while that is hidden."""

    at: Tile
    role: str | None
    frozen: bool = False


@dataclass(frozen=True, slots=True)
class GangView:
    """All that a viewer sees of one gang."""

    out: bool
    homes: tuple[Tile, ...]
    reserve: tuple[tuple[str, int], ...]
    mushrooms: tuple[Cap, ...]
    traps: tuple[Tile, ...]  # the oldest first
    patches: tuple[Tile, ...]
    leaders: int


@dataclass(frozen=True, slots=True)
class View:
    """The whole field as one viewer sees it. The view of `EVERYTHING` is the position itself."""

    terrain: tuple[str, ...]  # the top row first
    turn: int
    to_move: int | None
    result: Result | None
    gangs: tuple[GangView, ...]
    extras: tuple[Extra, ...] | None = None  # mods' components; None until mods have set it up
    optional_rules: tuple[str, ...] = ()
    dusk: Dusk | None = None  # None unless it is closing in
    teams: Teams = NO_TEAMS

    @property
    def size(self) -> int:
        return len(self.terrain)

    def ground(self, at: Tile) -> str:
        """The letter of a tile's ground."""
        column, row = column_row(at)
        return self.terrain[-1 - row][column]

    def caps(self) -> dict[Tile, tuple[int, Cap]]:
        """Each mushroom in sight, with its gang, by its tile."""
        return {cap.at: (n, cap) for n, gang in enumerate(self.gangs) for cap in gang.mushrooms}

    def is_enemy(self, gang: int, of: int | None) -> bool:
        """Whether a gang is neither the gang `of` nor one of its allies."""
        return not self.teams.allied(gang, of)

    def is_beaten(self, gang: int) -> bool:
        """Whether a gang is out, and has no ally left to win for it."""
        return all(self.gangs[member].out for member in self.teams.of(gang))

    def role_at(self, at: Tile | None) -> str | None:
        """The role of the mushroom on a tile, or None if there is no role there to be seen."""
        caps = (cap for gang in self.gangs for cap in gang.mushrooms)
        return next((cap.role for cap in caps if cap.at == at), None)


@dataclass(frozen=True, slots=True)
class Beat:
    """Things that happen at once, and the view that they leave."""

    events: tuple[Event, ...]
    view: View


@dataclass(frozen=True, slots=True)
class Group:
    """Linked mushrooms of one gang. A loose chain has strength 0."""

    gang: int
    members: Mask
    links: tuple[tuple[Tile, Tile], ...]
    strength: int


@dataclass(frozen=True, slots=True)
class Fate:
    """Why a mushroom dies, as far as a view tells."""

    at: Tile
    gang: int
    cause: str
    killer: int | None  # a gang
    killer_strength: int
    strength: int
    sure: bool = True


@dataclass(frozen=True, slots=True)
class Preview:
    """What an action would do, as far as the mover's view tells."""

    action: Action
    groups: tuple[Group, ...]  # after the move, before any death
    fates: tuple[Fate, ...]
    landing: Tile | None = None  # where the mushroom ends up, if one moves
    fault: str = ""  # what went wrong, if a mod failed on this move


@dataclass(frozen=True, slots=True)
class Story:
    """One action, resignation or carried vote, as a viewer saw it."""

    gang: int | None
    why: str  # action, time_up, resigned, agreed (to a draw) or dusk (which was called)
    before: View
    beats: tuple[Beat, ...]
    after: View
    fates: tuple[Fate, ...]
    action: Action | None = None  # only the mover is told it, and whoever sees everything

    @property
    def events(self) -> list[Event]:
        return [event for beat in self.beats for event in beat.events]

    @property
    def views(self) -> list[View]:
        """The turn starts from the first of these, and each beat leaves the next."""
        return [self.before, *(beat.view for beat in self.beats)]
