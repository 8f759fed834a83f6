"""Fits a stored position to mods that have changed since it was written.

It all works on the position's JSON, which is also what a mod's `migrate` is given.
"""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any

from components.extras import GANG, WORLD
from game.base.json_values import json_object
from game.formats.replays import LARGEST_OF_ANY
from systems.engine.extras import plain

Json = dict[str, Any]
LUCK = "core:luck"


def as_read(position: Json) -> Json:
    """Copy a position as it would come back from a file."""
    return json_object(json.dumps(position).encode(), LARGEST_OF_ANY)


def are_alike(one: Json, other: Json) -> bool:
    """Compare two positions, but not their dice, which decide only what is still to come."""
    return _comparable(one) == _comparable(other)


def _comparable(position: Json) -> str:
    copy = as_read(position)
    copy.pop("luck", None)
    for extra in copy["extras"]:
        extra["has"].pop(LUCK, None)
    extras = (json.dumps(extra, sort_keys=True) for extra in copy["extras"] if extra["has"])
    return json.dumps(copy | {"extras": sorted(extras)}, sort_keys=True)


def kinds_in(position: Json) -> set[str]:
    """List the ids of the components that a position holds."""
    return {name for extra in position.get("extras", ()) for name in extra["has"]}


def fit_extras(position: Json, kinds: Mapping[str, type]) -> set[str]:
    """Give new fields their defaults, and take out what no longer fits. Returns all that went."""
    lost = set()
    for extra in position["extras"]:
        for name, values in list(extra["has"].items()):
            fitted = _with_defaults(values, kinds[name]) if name in kinds else None
            if fitted is None:
                lost.add(name)
                del extra["has"][name]
            else:
                lost |= {f"{name}.{key}" for key in values if key not in fitted}
                extra["has"][name] = fitted
    position["extras"] = [extra for extra in position["extras"] if extra["has"]]
    return lost


def _with_defaults(values: Json, kind: type) -> Json | None:
    fitted = {}
    for field in fields(kind):
        if field.name in values:
            fitted[field.name] = values[field.name]
        elif field.default is MISSING:
            return None
        else:
            fitted |= as_read({"it": {field.name: plain(field.default, field.name)}})["it"]
    return fitted


def add_new_kinds(position: Json, set_up: list[Json], known: set[str]) -> None:
    """Add from the extras that `setup` leaves those on the world or a gang that are not `known`."""
    for fresh in set_up:
        new = {name: values for name, values in fresh["has"].items() if name not in known}
        if new and fresh["on"] in (WORLD, GANG):
            place = (fresh["on"], fresh.get("gang"))
            held = next(
                (it for it in position["extras"] if (it["on"], it.get("gang")) == place), None
            )
            if held is None:
                position["extras"].append(fresh | {"has": new})
            else:
                held["has"] |= new
