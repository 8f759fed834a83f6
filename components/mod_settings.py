"""The settings that a mod declares, each with the value that it is played with."""

from collections.abc import Sequence
from typing import Any, NamedTuple

SettingValue = bool | int | str


class ModSetting(NamedTuple):
    """A switch, a whole number in a range, or a choice of words."""

    key: str
    title: str
    about: str
    options: Sequence[SettingValue]  # a range, if it is a number
    default: SettingValue
    value: SettingValue

    def allows(self, value: Any) -> bool:
        return type(value) is type(self.default) and value in self.options


class SettingValues(dict[str, Any]):
    """Holds the values of the mods' settings, each by its `mod:key` id."""

    def __missing__(self, key: str) -> Any:
        known = ", ".join(self) or "none, so declare it under [settings] in mod.toml"
        raise LookupError(f"There is no setting {key!r}. The settings are {known}.")
