"""Components that the engine itself knows."""

from dataclasses import dataclass

from components.tiles import Tile

Entity = int
ROOT: Entity = 1  # holds the components that a world has one of

# Who is looking: a seat, the public, or the host who may see everything.
Viewer = int | None
PUBLIC: Viewer = None
EVERYTHING: Viewer = -1


@dataclass(frozen=True, slots=True)
class At:
    """Puts an entity on a tile, and so its other components into the world's layers."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Census:
    """The last entity spawned. It is world state, so undo hands the same entities out again."""

    last: Entity


@dataclass(frozen=True, slots=True)
class Luck:
    """The random state. It is world state, so undo cannot re-roll a die."""

    state: int
