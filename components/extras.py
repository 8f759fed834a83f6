"""Components that mods add, as plain data, so that views and positions can carry them."""

from typing import Any, NamedTuple

from components.tiles import Tile

# What a component can be kept on. A `THING` is an entity of a mod's own.
WORLD, GANG, GROUND, THING = "world", "gang", "ground", "thing"
MUSHROOM, TRAP, PATCH = "mushroom", "trap", "patch"
PLAYER, SHROOM = "player", "shroom"


class Part(NamedTuple):
    """One component of a mod's, as its id and the values of its fields."""

    kind: str  # as in `mod:name`
    values: tuple[tuple[str, Any], ...] = ()


class Place(NamedTuple):
    """Says which entity something is kept on, without using the entity's number."""

    on: str
    at: Tile | None = None
    seat: int | None = None  # whose it is; for a Shroom, its place in the cast


class Extra(NamedTuple):
    """All that mods keep on one entity."""

    place: Place
    parts: tuple[Part, ...]
