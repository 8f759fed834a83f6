"""Where on the field mods keep their components."""

from components.extras import GANG, GROUND, Extra, Place
from components.field import Field, Ground
from components.tiles import holds
from components.world import ROOT, At, Entity
from systems.engine.extras import extras_seen, own_place, put_back
from systems.engine.sight import Sight
from systems.engine.world import World
from systems.field.rules import Rules


def extras_of(world: World, rules: Rules, sight: Sight) -> tuple[Extra, ...]:
    """The mods' components in sight. One on a hidden piece is hidden, whatever its mod declares."""
    gangs = world.one(Field).gangs

    def place_of(entity: Entity) -> Place | None:
        if entity in gangs:
            return Place(GANG, None, gangs.index(entity))
        if entity != ROOT and (at := world.find(entity, At)) is not None:
            if world.find(entity, Ground) is not None:
                return Place(GROUND, at.tile)
            for on, kind in rules.pieces.items():
                if (thing := world.find(entity, kind)) is not None:
                    seen = holds(sight.where(kind, thing.gang), at.tile)
                    return Place(on, at.tile, thing.gang) if seen else None
        return own_place(world, entity, rules.components)

    return extras_seen(world, rules.components, sight, place_of)


def put_extras(world: World, rules: Rules, extras: tuple[Extra, ...]) -> None:
    """Give a new world the mods' components that a view lists."""

    def entity_at(place: Place) -> Entity:
        if place.at is None:
            return world.one(Field).gangs[place.seat or 0]
        if place.on == GROUND:
            return world.on(place.at, Ground)
        holders = world.layers[rules.pieces[place.on]].holders[place.at]
        return next(entity for entity, gang in holders if gang == place.seat)

    put_back(world, rules.components, extras, entity_at)
