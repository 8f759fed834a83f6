"""Puts the built-in rules together, from the files in `mechanics/`."""

from collections.abc import Callable

from systems.field.mechanics import (
    bumps,
    charge,
    collapse,
    deaths,
    deploying,
    dropping,
    dusk,
    freezing,
    gangs,
    grass,
    ground,
    homes,
    leader_must_show_up,
    links_and_webs,
    moss,
    mud,
    new_homes,
    passing,
    patches,
    pores,
    snares,
    steps,
    teams,
    traps,
    tunnels,
    turn_limit,
    turn_order,
    two_against_two,
    victory,
    water,
)
from systems.field.rules import Rules

# This is also the order in which actions are offered, and in which noticed events are told.
_MECHANICS = (
    gangs,
    turn_order,
    passing,
    ground,
    mud,
    moss,
    grass,
    water,
    homes,
    deploying,
    leader_must_show_up,
    steps,
    tunnels,
    bumps,
    dropping,
    links_and_webs,
    snares,
    pores,
    deaths,
    freezing,
    new_homes,
    traps,
    patches,
    collapse,
    victory,
    turn_limit,
    dusk,
    charge,
    teams,
    two_against_two,
)


def core_rules(*plugins: Callable[[Rules], None]) -> Rules:
    """The built-in rules, followed by any further plugins."""
    built_in = [mechanic.plugin for mechanic in _MECHANICS]
    return Rules(*built_in, Rules.end_built_ins, *plugins)


CORE = core_rules()
