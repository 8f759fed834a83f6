"""Reads the name of a preset, or a list of optional rules, as someone typed it."""

from collections.abc import Iterable

from components.presets import ALL_RULES, PRESETS
from game.base.errors import BadInputError
from game.base.json_values import quoted
from resources.grammar import with_commas
from resources.words import say


def rules_of_preset(typed: str) -> tuple[str, ...]:
    name = typed.strip().lower()
    if name not in PRESETS:
        known = with_commas(PRESETS)
        raise BadInputError(say("bad_save.unknown_preset", value=quoted(typed), known=known))
    return PRESETS[name]


def known_rules(typed: Iterable[str], offered: tuple[str, ...] = ALL_RULES) -> tuple[str, ...]:
    """Return each of the rules once, in their usual order."""
    names = [name.strip().lower() for name in typed]
    for name in names:
        if name not in offered:
            known = with_commas(offered)
            raise BadInputError(say("bad_save.unknown_rule", value=quoted(name), known=known))
    return tuple(name for name in offered if name in names)
