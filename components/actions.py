"""What a gang can do with its turn."""

from functools import cache
from typing import NamedTuple

from components.tiles import Tile, tile_name


class Action(NamedTuple):
    """One move. As text it is the referee's notation, such as `step c3 c4`."""

    verb: str
    role: str | None = None
    origin: Tile | None = None
    target: Tile | None = None

    def __str__(self) -> str:
        tiles = (tile_name(at) for at in (self.origin, self.target) if at is not None)
        return " ".join((self.verb, *([self.role] if self.role else []), *tiles))


PASS = Action("pass")

# Offers use this. Finding an action is quicker than making one, and so is comparing it with itself.
shared_action = cache(Action)
