"""Reads and writes `settings.json`. A file that cannot be used whole is never lost."""

import itertools
import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from game.folders import write_whole
from game.match.checks import BadInputError, between, expect, quoted
from game.settings import CHOICES, Settings
from resources.controls import FIXED_KEYS, PAD_BUTTONS, Intent, defaults, rebind
from resources.words import say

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
    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self._off_limits = False

    def load(self) -> tuple[Settings, str | None]:
        """The settings, and a notice for the player if something was wrong."""
        try:
            with self.path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), None
        except OSError as error:
            self._off_limits = True
            return Settings(), say("notice.unreadable", cause=error.strerror)
        try:
            stored = _parse(data)
            version = between(stored.pop("version", FORMAT), 1, 10**6, '"version"')
        except BadInputError as error:
            return Settings(), self._set_aside(Settings(), str(error))
        settings, faults = _read(stored)
        if version > FORMAT:
            self._off_limits = True
            return settings, say("notice.newer")
        return settings, self._set_aside(settings, faults[0]) if faults else None

    def save(self, settings: Settings) -> str | None:
        """A notice for the player, if it could not be done."""
        if self._off_limits:
            return None
        text = json.dumps({"version": FORMAT} | asdict(settings), indent=2, ensure_ascii=False)
        try:
            write_whole(self.path, (text + "\n").encode())
        except OSError as error:
            return say("notice.unsaved", cause=error.strerror)
        return None

    def _set_aside(self, rescued: Settings, cause: str) -> str:
        names = (self.path.with_name(f"settings.damaged-{n}.json") for n in itertools.count(1))
        aside = next(path for path in names if not path.exists())
        try:
            self.path.rename(aside)
        except OSError:
            self._off_limits = True
            return say("notice.unreadable", cause=cause)
        self.save(rescued)
        return say("notice.damaged", cause=cause, file=aside.name)


def _tidy(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise BadInputError(f"it is larger than {LARGEST_FILE:,} bytes")
    try:
        stored = json.loads(data)  # which knows UTF-16 and byte-order marks
    except json.JSONDecodeError as error:
        raise BadInputError(f"line {error.lineno} is not JSON") from None
    except (ValueError, RecursionError):
        raise BadInputError("it is not JSON") from None
    return {_tidy(key): value for key, value in expect(stored, dict, "it").items()}


def _read(stored: dict[str, Any]) -> tuple[Settings, list[str]]:
    settings, faults = Settings(), []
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
    if name in ("recent_names", "lessons_done"):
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


def _bindings(section: str, stored: dict[str, Any]) -> dict[Intent, str]:
    bindings = defaults(section)
    for intent, value in stored.items():
        name = _tidy(expect(value, str, f"{quoted(intent)} in {quoted(section)}"))
        name = name.upper() if section == "keys" else name
        key = name.isascii() and name.isidentifier() and len(name) < 20 and name not in FIXED_KEYS
        if _tidy(intent) not in bindings or not (key if section == "keys" else name in PAD_BUTTONS):
            raise BadInputError(f"{quoted(intent)} in {quoted(section)} cannot be {quoted(value)}")
        bindings = rebind(bindings, Intent(_tidy(intent)), name)
    return bindings
