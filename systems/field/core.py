"""The built-in rules: one plugin for each part of the rule book."""

from collections.abc import Callable

from systems.field import (
    deadwood,
    deploying,
    drops,
    gangs,
    ground,
    kills,
    movement,
    mycelium,
    traps,
    victory,
    visibility,
)
from systems.field.rules import Rules

_PARTS = (gangs, ground, deploying, movement, drops, mycelium, kills, traps, deadwood, victory)


def core_rules(*plugins: Callable[[Rules], None]) -> Rules:
    """The built-in rules, then any further plugins."""
    return Rules(*(part.plugin for part in _PARTS), visibility.plugin, *plugins)


CORE = core_rules()
