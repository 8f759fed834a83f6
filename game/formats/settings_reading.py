"""Reads the settings from JSON, keeping every good value of a file that has bad ones.

Every launch reads this file, so it does without `shapes`, which would import msgspec.
"""

from dataclasses import fields, replace
from typing import Any

from components.presets import OPTIONAL_RULES
from game.base.errors import BadInputError
from game.base.file_warnings import warn
from game.base.json_values import between, expect, key_in, nearest, quoted
from game.base.steam_deck import on_a_deck
from game.formats.field.optional_rules import known_rules
from game.formats.settings import CHOICES, Settings
from resources.controls import FIXED_KEYS, PAD_BUTTONS, Intent, defaults, rebind
from resources.language_codes import tidy_code
from resources.words import say

_NAMES = [setting.name for setting in fields(Settings)]
# A hand-edited number need not be one that the settings screen offers.
_RANGES = {
    "sound": (0, 100),
    "music": (0, 100),
    "speed": (25, 400),
    "turn_seconds": (30, 999),
    "turn_limit": (1, 9999),
    "streak_limit": (1, 99),
}


def usual_settings() -> Settings:
    return Settings(fullscreen=on_a_deck())


def _tidy(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def read_settings(stored: dict[str, Any]) -> tuple[Settings, list[str]]:
    """Return the settings that can be used, and what is wrong with each of the others."""
    settings, faults = usual_settings(), []
    for name, value in stored.items():
        if name not in _NAMES:
            warn(say("bad_file.unknown_setting", value=quoted(name), nearest=nearest(name, _NAMES)))
            continue
        try:
            settings = replace(settings, **{name: _value(name, value)})
        except BadInputError as error:
            faults.append(str(error))
    return settings, faults


def _value(name: str, value: object) -> Any:
    where = quoted(name)
    if name in ("keys", "buttons"):
        return _bindings(name, expect(value, dict, where))
    if name in ("recent_names", "lessons_done", "puzzles_done"):
        words = [
            expect(word, str, say("in_file.each_of", where=where))
            for word in expect(value, list, where)
        ]
        return tuple(word.strip() for word in words if word.strip().isprintable())
    if name == "language":
        if (written := expect(value, str, where).strip()) and not tidy_code(written):
            raise BadInputError(say("bad_file.cannot_be", where=where, value=quoted(value)))
        return tidy_code(written)
    if name == "window":
        numbers = expect(value, list, where)
        if len(numbers) not in (0, 4):
            raise BadInputError(say("bad_file.window", where=where))
        return tuple(
            between(it, -(10**5), 10**5, say("in_file.each_of", where=where)) for it in numbers
        )
    if name == "optional_rules":
        typed = (
            expect(it, str, say("in_file.each_of", where=where))
            for it in expect(value, list, where)
        )
        return known_rules(typed, OPTIONAL_RULES)
    if name in _RANGES and value is not None:
        return between(value, *_RANGES[name], where)
    for choice in CHOICES[name]:
        if choice == _tidy(value):
            return choice
    raise BadInputError(say("bad_file.cannot_be", where=where, value=quoted(value)))


def _is_free_key(name: str) -> bool:
    return name.isascii() and name.isidentifier() and len(name) < 20 and name not in FIXED_KEYS


def _bindings(section: str, stored: dict[str, Any]) -> dict[Intent, str]:
    bindings = defaults(section)
    for intent, value in stored.items():
        if _tidy(intent) not in bindings:
            known = nearest(intent, bindings)
            warn(
                say(
                    "bad_file.unknown_key",
                    value=quoted(intent),
                    where=quoted(section),
                    nearest=known,
                )
            )
            continue
        name = _tidy(expect(value, str, key_in(intent, quoted(section))))
        if section == "keys":
            name = name.upper()
            usable = _is_free_key(name)
        else:
            usable = name in PAD_BUTTONS
        if not usable:
            raise BadInputError(
                say(
                    "bad_file.cannot_be", where=key_in(intent, quoted(section)), value=quoted(value)
                )
            )
        bindings = rebind(bindings, Intent(_tidy(intent)), name)
    return bindings
