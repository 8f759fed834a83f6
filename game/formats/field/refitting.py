"""Fits a stored position on the field to rules that have changed since it was written."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from components.extras import MUSHROOM
from components.field import MUD, Options
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.formats.refitting import Json, add_new_kinds, as_read, fit_extras, kinds_in
from systems.field.round import Round
from systems.field.rules import Rules


def refitted(
    stored: Json, rules: Rules, options: Options, known: Collection[str]
) -> tuple[Json, set[str]]:
    """Return a position that these rules can read, and the names of all that had to be left out.

    What `setup` puts on the world or a gang is added, unless it is among the `known` components.
    """
    position = as_read({"extras": []} | stored)
    lost = _fit_terrain(position, rules) | _fit_roles(position, rules)
    lost |= fit_extras(position, rules.components)
    bare = replace(read_position(position, rules), extras=None)
    if set(rules.components) - (held := kinds_in(position).union(known)):
        with suppress(
            Exception
        ):  # `setup` is written for an empty field, and may not bear this one
            set_up = as_read(position_json(Round(bare, options, rules).position()))
            add_new_kinds(position, set_up["extras"], held)
    return position_json(read_position(position, rules)), lost


def _fit_terrain(position: Json, rules: Rules) -> set[str]:
    unknown = set("".join(position["terrain"])) - set(rules.grounds)
    to_mud = dict.fromkeys(map(ord, unknown), MUD)
    position["terrain"] = [row.translate(to_mud) for row in position["terrain"]]
    return {f'"{letter}"' for letter in unknown}


def _fit_roles(position: Json, rules: Rules) -> set[str]:
    lost, gone = set(), []
    for number, gang in enumerate(position["gangs"]):
        for role in set(gang["reserve"]) - set(rules.roles):
            if gang["reserve"].pop(role):
                lost.add(role)
        for cap in list(gang["mushrooms"]):
            if cap["role"] not in (None, *rules.roles):
                lost.add(cap["role"])
                gone.append((MUSHROOM, cap["at"], number))
                gang["mushrooms"].remove(cap)
    position["extras"] = [
        it for it in position["extras"] if (it["on"], it.get("at"), it.get("gang")) not in gone
    ]
    return lost
