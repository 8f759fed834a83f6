"""Reads the name of a preset, or a list of optional rules, as someone typed it."""

from collections.abc import Iterable

from components.presets import ALL_RULES, PRESETS
from game.base.errors import BadInputError
from game.base.json_values import quoted


def rules_of_preset(typed: str) -> tuple[str, ...]:
    name = typed.strip().lower()
    if name not in PRESETS:
        known = ", ".join(PRESETS)
        raise BadInputError(f"there is no preset {quoted(typed)}; the presets are {known}")
    return PRESETS[name]


def known_rules(typed: Iterable[str], offered: tuple[str, ...] = ALL_RULES) -> tuple[str, ...]:
    """Return each of the rules once, in their usual order."""
    names = [name.strip().lower() for name in typed]
    for name in names:
        if name not in offered:
            known = ", ".join(offered)
            raise BadInputError(f"there is no optional rule {quoted(name)}; they are {known}")
    return tuple(name for name in offered if name in names)
