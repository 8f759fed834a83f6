"""Reads the settings that a mod declares, and gives them the values that a player chose."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from components.mod_settings import ModSetting, SettingValue, SettingValues
from components.mods import Mod
from game.base.errors import BadInputError
from game.base.json_values import nearest, quoted
from game.mods.manifest import ManifestError, line_of, mod_name, read_toml
from game.mods.toml_tables import HeadedTable, headed_tables, one_of
from resources.words import say

MOST_SETTINGS, MOST_CHOICES, LONGEST_CHOICE = 30, 20, 20
_KEYS = ("title", "about", "default", "min", "max", "choices")
_NUMBERS = range(-9999, 10_000)


def settings_in_toml(text: str) -> tuple[ModSetting, ...]:
    """Read the `[settings.NAME]` tables of a manifest."""
    declared = {key.strip().lower(): value for key, value in read_toml(text).items()}
    return _settings(declared.get("settings", {}), text)


def settings_in_python(tree: ast.Module, text: str) -> tuple[ModSetting, ...]:
    """Read the `MOD_SETTINGS` of a one-file mod, which holds the same as a dictionary.

    Anything but a dictionary of dictionaries is a constant of the mod's own, as it was in API 1.
    """
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name("MOD_SETTINGS")], ast.Dict(_, entries) as value) if any(
                isinstance(entry, ast.Dict) for entry in entries
            ):
                try:
                    declared = ast.literal_eval(value)
                except (ValueError, TypeError):
                    cause = "MOD_SETTINGS must be written out plainly"
                    raise ManifestError(cause, node.lineno) from None
                return _settings(declared, text)
    return ()


def _settings(declared: object, text: str) -> tuple[ModSetting, ...]:
    if not isinstance(declared, dict) or len(declared) > MOST_SETTINGS:
        cause = say("mod_error.many_settings", count=MOST_SETTINGS)
        raise ManifestError(cause, line_of(text, "settings"))
    return tuple(map(_setting, headed_tables(declared, _KEYS, text, under="settings.")))


def _setting(table: HeadedTable) -> ModSetting:
    options = _options(table)
    default = table.option("default", options, options[0])
    title = table.words("title", 30) or table.name.replace("_", " ").capitalize()
    return ModSetting(table.name, title, table.words("about", 160), options, default, default)


def _options(table: HeadedTable) -> Sequence[SettingValue]:
    given = table.values
    if "choices" in given:
        if "min" in given or "max" in given:
            raise table.mistake("choices", say("mod_error.choices_and_range"))
        return _choices(table)
    if "min" not in given and "max" not in given:
        if not isinstance(given.get("default"), bool):
            raise table.mistake("", say("mod_error.setting_kind"))
        return (False, True)
    if "max" not in given:
        raise table.mistake("min", say("mod_error.no_max"))
    least = table.option("min", _NUMBERS, 0)
    return range(least, table.option("max", range(least, _NUMBERS.stop), least) + 1)


def _choices(table: HeadedTable) -> tuple[str, ...]:
    choices = table.values["choices"]
    if not (
        isinstance(choices, list | tuple)
        and all(isinstance(it, str) and it.isprintable() for it in choices)
        and all(0 < len(it.strip()) <= LONGEST_CHOICE for it in choices)
        and 2 <= len({it.strip().casefold() for it in choices}) == len(choices) <= MOST_CHOICES
    ):
        cause = say("mod_error.choices", most=MOST_CHOICES, longest=LONGEST_CHOICE)
        raise table.mistake("choices", cause)
    return tuple(choice.strip() for choice in choices)


def with_values(mod: Mod, values: Mapping[str, object]) -> Mod:
    """Return a mod with these values. A setting with none that it allows takes its default."""

    def given(setting: ModSetting) -> ModSetting:
        value = values.get(setting.key)
        if isinstance(value, int | str) and setting.allows(value):
            return setting._replace(value=value)
        return setting._replace(value=setting.default)

    return replace(mod, settings=tuple(map(given, mod.settings))) if mod.settings else mod


def values_of(mod: Mod) -> dict[str, SettingValue]:
    return {setting.key: setting.value for setting in mod.settings}


def values_by_id(mods: Iterable[Mod]) -> SettingValues:
    return SettingValues({f"{mod.name}:{it.key}": it.value for mod in mods for it in mod.settings})


def as_declared(mods: Iterable[Mod]) -> set[Mod]:
    """Return mods with their defaults, to tell whether they differ in more than their settings."""
    return {with_values(mod, {}) for mod in mods}


def read_assignments(
    assignments: Iterable[str], mods: Iterable[Mod]
) -> dict[str, dict[str, SettingValue]]:
    """Read each `MOD:KEY=VALUE` of a command line, as values by the mod's name and then by key."""
    known = {f"{mod.name}:{it.key}": it for mod in mods for it in mod.settings}
    chosen: dict[str, dict[str, SettingValue]] = {}
    for assignment in assignments:
        written, equals, value = assignment.partition("=")
        name, colon, key = written.replace(".", ":").partition(":")
        if not (equals and colon):
            raise BadInputError(
                say("command.setting_form", form="MOD:KEY=VALUE", value=quoted(assignment))
            )
        name, key = mod_name(name), mod_name(key)
        if (setting := known.get(f"{name}:{key}")) is None:
            key = "command.misspelt_setting" if known else "command.unknown_setting"
            meant = nearest(written, known) if known else ""
            raise BadInputError(say(key, value=quoted(written), nearest=meant))
        try:
            chosen.setdefault(name, {})[key] = one_of(value, setting.options)
        except ValueError as error:
            raise BadInputError(
                say("command.bad_setting", setting=f"{name}:{key}", fault=error)
            ) from None
    return chosen
