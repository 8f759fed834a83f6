"""Carries mods' components between a table's world and its views."""

from components.extras import PLAYER, SHROOM, Extra, Place
from components.table.pieces import Seating
from components.world import Entity
from systems.engine.extras import extras_seen, own_place, put_back
from systems.engine.sight import Sight
from systems.engine.world import World
from systems.table.language import Language


def extras_of(world: World, language: Language, sight: Sight) -> tuple[Extra, ...]:
    """List the mods' components that a viewer may see, each with what it is on."""
    seating = world.one(Seating)

    def place_of(entity: Entity) -> Place:
        for on, entities in ((PLAYER, seating.players), (SHROOM, seating.cast)):
            if entity in entities:
                return Place(on, None, entities.index(entity))
        return own_place(world, entity, language.components)

    return extras_seen(world, language.components, sight, place_of)


def put_extras(world: World, language: Language, extras: tuple[Extra, ...]) -> None:
    """Put the mods' components from a position back on their entities."""
    seating = world.one(Seating)

    def entity_at(place: Place) -> Entity:
        return (seating.players if place.on == PLAYER else seating.cast)[place.seat or 0]

    put_back(world, language.components, extras, entity_at)
