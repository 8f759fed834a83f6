"""Keeps the values that the player has chosen for the settings of their mods."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from components.mods import Mod
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile

NAME, FORMAT, LARGEST_FILE = "mod-settings.json", 1, 500_000


class ModSettingsFile:
    """Loads and saves `mod-settings.json`. It keeps the values of mods that have gone, too."""

    def __init__(self, home: Path, folder: PlayerFolder | None = None) -> None:
        self._file = StoredFile(home / NAME, FORMAT, LARGEST_FILE, folder=folder)
        self._values: dict[str, dict[str, object]] = {}
        self.notice = self._load()

    def values_for(self, mod: Mod) -> Mapping[str, object]:
        if self._file.changed:  # as by `sporefield mods set`
            self.notice = self._load()
        return self._values.get(mod.name, {})

    def change(self, mod: Mod, values: Mapping[str, object]) -> str | None:
        """Store some values, and return a notice if that failed."""
        chosen = {**self.values_for(mod), **values}
        # A default is not stored, so that it follows the mod's updates.
        defaults = {(setting.key, setting.default) for setting in mod.settings}
        self._values[mod.name] = {k: it for k, it in chosen.items() if (k, it) not in defaults}
        return self._file.save({"mod_settings": {k: it for k, it in self._values.items() if it}})

    def _load(self) -> str | None:
        values, notice = self._file.load(_read)
        self._values = values or {}
        return notice


def _read(stored: dict[str, Any]) -> dict[str, dict[str, object]]:
    from game.base.shapes import shaped  # it imports msgspec, which most launches do without

    mods = shaped(stored.get("mod_settings"), dict[str, dict[str, Any]], '"mod_settings"')
    return {
        name: {key: it for key, it in values.items() if isinstance(it, int | str)}
        for name, values in mods.items()
    }
