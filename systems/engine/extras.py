"""Moves mods' components between a world and a view, so that no mod needs code to be saved."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from enum import Enum
from functools import lru_cache
from typing import Any

from components.extras import THING, WORLD, Extra, Part, Place
from components.world import ROOT, At, Entity
from systems.engine.sight import Sight
from systems.engine.world import World


class UnsavableError(TypeError):
    """A mod's component, of class `kind`, holds a value that no file can keep."""

    kind: type | None = None


def plain(value: object, where: str) -> Any:
    """A field's value as numbers, text and tuples, which a file can keep."""
    if isinstance(value, Enum):
        return plain(value.value, where)
    if isinstance(value, tuple):
        return tuple([plain(item, where) for item in value])
    if value is None or type(value) in (int, str, bool, float):
        return value
    raise UnsavableError(
        f"{where} holds a {type(value).__name__}. Use numbers, text, True, False, None and tuples."
    )


def part_of(name: str, component: Any) -> Part:
    try:
        keys = [field.name for field in fields(component)]
        return Part(name, tuple([(key, plain(getattr(component, key), key)) for key in keys]))
    except UnsavableError as error:
        error.kind = type(component)
        raise


def extras_seen(
    world: World,
    kinds: Mapping[str, type],
    sight: Sight,
    place_of: Callable[[Entity], Place | None],
) -> tuple[Extra, ...]:
    """The mods' components that a viewer sees. `place_of` gives None for a hidden entity."""
    held: dict[Entity, list[Part]] = {}
    for name, kind in kinds.items():
        component: Any
        for entity, component in world.every(kind):
            if sight.find(kind, entity) is not None:
                held.setdefault(entity, []).append(part_of(name, component))
    places = ((place_of(entity), parts) for entity, parts in held.items())
    return in_order(Extra(place, tuple(sorted(parts))) for place, parts in places if place)


def in_order(extras: Iterable[Extra]) -> tuple[Extra, ...]:
    """Sort extras, since the order in which they were made could give a secret away."""
    return tuple(sorted(extras, key=_written_out))


_written_out = lru_cache(maxsize=1 << 12)(repr)


def own_place(world: World, entity: Entity, kinds: Mapping[str, type]) -> Place:
    """The place of the world itself, or of an entity that a mod spawned."""
    if entity == ROOT:
        return Place(WORLD)
    for component in world.components(entity):
        if type(component) is not At and type(component) not in kinds.values():
            raise TypeError(f"A mod's component cannot be kept on a {type(component).__name__}.")
    at = world.find(entity, At)
    return Place(THING, None if at is None else at.tile)


def put_back(
    world: World,
    kinds: Mapping[str, type],
    extras: Iterable[Extra],
    entity_at: Callable[[Place], Entity],
) -> None:
    """Give a new world the mods' components that a view lists."""
    for place, parts in extras:
        if place.on == THING:
            entity = world.spawn(*([] if place.at is None else [At(place.at)]))
        else:
            entity = ROOT if place.on == WORLD else entity_at(place)
        for name, values in parts:
            world.set(entity, kinds[name](**dict(values)))
