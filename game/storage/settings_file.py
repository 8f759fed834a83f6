"""Reads and writes `settings.json`. A file that cannot be used whole is never lost."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from game.base.errors import BadInputError
from game.base.json_values import between, expect, quoted
from game.base.steam_deck import on_a_deck
from game.formats.settings import CHOICES, Settings
from game.storage.stored_file import StoredFile
from resources.controls import FIXED_KEYS, PAD_BUTTONS, Intent, defaults, rebind

FORMAT = 1
LARGEST_FILE = 100_000
# A hand-edited number need not be one that the settings screen offers.
_RANGES = {
    "sound": (0, 100),
    "music": (0, 100),
    "speed": (25, 400),
    "turn_seconds": (30, 999),
    "turn_limit": (1, 9999),
    "streak_limit": (1, 99),
}


class SettingsFile:
    """Loads and saves the settings, keeping every good value of a file that has bad ones."""

    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        self._file = StoredFile(folder / "settings.json", FORMAT, LARGEST_FILE, read_only=read_only)
        self.path = self._file.path

    def load(self) -> tuple[Settings, str | None]:
        """Return the settings, and a notice for the player if something was wrong."""
        rescued = _usual()

        def read(stored: dict[str, Any]) -> Settings:
            nonlocal rescued
            rescued, faults = _read(stored)
            if faults:
                raise BadInputError(faults[0])
            return rescued

        _, notice = self._file.load(read)
        if notice:
            self.save(rescued)
        return rescued, notice

    def save(self, settings: Settings) -> str | None:
        """Save the settings, and return a notice for the player if it could not be done."""
        return self._file.save(asdict(settings))


def _usual() -> Settings:
    return Settings(fullscreen=on_a_deck())


def _tidy(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _read(stored: dict[str, Any]) -> tuple[Settings, list[str]]:
    """Return the settings that can be used, and what is wrong with each of the others."""
    settings, faults = _usual(), []
    for name, value in stored.items():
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
        words = [expect(word, str, f"each of {where}") for word in expect(value, list, where)]
        return tuple(word.strip() for word in words if word.strip().isprintable())
    if name not in CHOICES:
        raise BadInputError(f"there is no setting {where}")
    if name in _RANGES and value is not None:
        return between(value, *_RANGES[name], where)
    for choice in CHOICES[name]:
        if choice == _tidy(value):
            return choice
    raise BadInputError(f"{where} cannot be {quoted(value)}")


def _is_free_key(name: str) -> bool:
    return name.isascii() and name.isidentifier() and len(name) < 20 and name not in FIXED_KEYS


def _bindings(section: str, stored: dict[str, Any]) -> dict[Intent, str]:
    bindings = defaults(section)
    for intent, value in stored.items():
        name = _tidy(expect(value, str, f"{quoted(intent)} in {quoted(section)}"))
        if section == "keys":
            name = name.upper()
            usable = _is_free_key(name)
        else:
            usable = name in PAD_BUTTONS
        if _tidy(intent) not in bindings or not usable:
            raise BadInputError(f"{quoted(intent)} in {quoted(section)} cannot be {quoted(value)}")
        bindings = rebind(bindings, Intent(_tidy(intent)), name)
    return bindings
