"""Reads and writes `settings.json`. A file that cannot be used whole is never lost."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from game.base.errors import BadInputError
from game.formats.settings import Settings
from game.formats.settings_reading import read_settings, usual_settings
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile

FORMAT = 1
LARGEST_FILE = 100_000


class SettingsFile:
    """Loads and saves the settings, keeping every good value of a file that has bad ones."""

    def __init__(
        self, folder: Path, *, read_only: bool = False, folder_store: PlayerFolder | None = None
    ) -> None:
        self._file = StoredFile(
            folder / "settings.json", FORMAT, LARGEST_FILE, read_only=read_only, folder=folder_store
        )
        self.path = self._file.path

    def load(self) -> tuple[Settings, str | None]:
        """Return the settings, and a notice for the player if something was wrong."""
        rescued = usual_settings()

        def read(stored: dict[str, Any]) -> Settings:
            nonlocal rescued
            rescued, faults = read_settings(stored)
            if faults:
                raise BadInputError(faults[0])
            return rescued

        _, notice = self._file.load(read)
        if notice and not self.path.exists():  # it was set aside, so its good values need a file
            self.save(rescued)
        return rescued, notice

    def save(self, settings: Settings) -> str | None:
        """Save the settings, and return a notice for the player if it could not be done."""
        return self._file.save(asdict(settings))
