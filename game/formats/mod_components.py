"""Writes mods' components as JSON, and reads them back."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Annotated, Any

from msgspec import Meta

from components.extras import GANG, GROUND, MUSHROOM, PATCH, THING, TRAP, WORLD, Extra, Part, Place
from components.views import View
from game.base.errors import BadInputError, impossible
from game.base.json_values import between, key_in, quoted
from game.base.shapes import Shape, shaped
from game.formats.tile_names import read_tile, tile_json
from resources.words import say
from systems.engine.extras import in_order
from systems.field.rules import Rules

MOST_EXTRAS, DEEPEST = 100_000, 100
_PLACES = (WORLD, GANG, GROUND, MUSHROOM, TRAP, PATCH, THING)


class _ExtraJson(Shape):
    on: str
    has: dict[str, dict[str, Any]]
    at: str | None = None
    gang: int | None = None


_Extras = Annotated[list[_ExtraJson], Meta(max_length=MOST_EXTRAS, title="extra")]


def extra_json(extra: Extra) -> dict[str, Any]:
    on, at, gang = extra.place
    place = {"on": on, "at": None if at is None else tile_json(at), "gang": gang}
    written = {key: value for key, value in place.items() if value is not None}
    return written | {"has": parts_json(extra.parts)}


def parts_json(parts: tuple[Part, ...]) -> dict[str, Any]:
    return {kind: {key: _listed(value) for key, value in values} for kind, values in parts}


def _listed(value: object) -> object:
    return list(map(_listed, value)) if isinstance(value, tuple) else value


def read_extras(data: object, position: View, rules: Rules) -> tuple[Extra, ...]:
    extras = []
    for number, extra in enumerate(shaped(data, _Extras, '"extras"'), 1):
        where = say("in_file.nth.extra", number=number)
        place = _place(extra, position, where)
        extras.append(Extra(place, read_parts(extra.has, rules.components, where)))
    return in_order(extras)


def read_parts(data: object, kinds: Mapping[str, type], where: str) -> tuple[Part, ...]:
    written = shaped(data, dict[str, dict[str, Any]], key_in("has", where))
    return tuple(sorted(_part(name, values, kinds, where) for name, values in written.items()))


def _place(extra: _ExtraJson, position: View, where: str) -> Place:
    on, at, gang = extra.on, None, None
    if on not in _PLACES:
        raise impossible(where, f"{where} is on {quoted(on)}; the places are {', '.join(_PLACES)}")
    if on not in (WORLD, GANG) and (on != THING or extra.at is not None):
        if extra.at is None:
            raise BadInputError(say("bad_file.no_key", where=where, key="at"))
        at = read_tile(extra.at, position.size if on == GROUND else None, where)
    if on in (GANG, MUSHROOM, TRAP, PATCH):
        gang = between(extra.gang, 0, len(position.gangs) - 1, key_in("gang", where))
        its = position.gangs[gang]
        owned = {MUSHROOM: [cap.at for cap in its.mushrooms], TRAP: its.traps, PATCH: its.patches}
        if on != GANG and at not in owned[on]:
            raise impossible(where, f"{where} is on a {on} that gang {gang} does not have")
    return Place(on, at, gang)


def _part(name: str, values: dict[str, Any], kinds: Mapping[str, type], where: str) -> Part:
    if name not in kinds:
        raise impossible(where, f"{where} has {quoted(name)}, which none of the mods defines")
    keys = [field.name for field in fields(kinds[name])]
    if set(values) != set(keys):
        raise impossible(where, f"{name} in {where} must have: {', '.join(keys) or 'nothing'}")
    if name == "core:luck":  # the state of the dice is a number of 64 bits
        between(values["state"], 0, 2**64 - 1, say("in_file.key", key=name, where=where))
    return Part(
        name,
        tuple(
            (key, _value(values[key], say("in_file.key", key=name, where=where))) for key in keys
        ),
    )


def _value(value: object, where: str, depth: int = 0) -> object:
    if isinstance(value, dict) or depth > DEEPEST:
        raise impossible(where, f"{where} must hold only plain values, and short lists of them")
    if isinstance(value, list):
        return tuple(_value(item, where, depth + 1) for item in value)
    return value
