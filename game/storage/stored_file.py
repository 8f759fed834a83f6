"""Keeps one versioned JSON file of a player's. A file that cannot be used whole is never lost."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from game.base.errors import BadInputError, UnreadableError
from game.base.file_warnings import collected_warnings
from game.base.json_values import between, json_object
from game.base.mod_errors import NeedsModError
from game.storage.player_folder import PlayerFolder
from resources.words import say

T = TypeVar("T")


def as_bytes(version: int, contents: dict[str, Any]) -> bytes:
    """Write JSON with a line for each key, which keeps a long round short and still readable."""
    pairs = ({"version": version} | contents).items()
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in pairs)
    # Half of a surrogate pair, as a file's name can hold, comes out as JSON's own escape for it.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def warning_notice(file: str, warnings: list[str]) -> str | None:
    """Put the first of a file's warnings into a notice."""
    return say("notice.warning", file=file, warning=warnings[0]) if warnings else None


class StoredFile:
    """Loads and saves one file, and sets it aside if it is damaged.

    A newer version's file stays as it is, and changes go beside it, as in `settings.v1.json`.
    """

    def __init__(
        self,
        path: Path,
        version: int,
        largest: int,
        *,
        read_only: bool = False,
        folder: PlayerFolder | None = None,
    ) -> None:
        """`folder` is the player's folder, which the file must be in."""
        self.path, self._version, self._largest = path, version, largest
        self._folder = folder or PlayerFolder(path.parent, read_only=read_only)
        self._name = path.relative_to(self._folder.path).as_posix()

    @property
    def changed(self) -> bool:
        """Whether something else has written the file since it was loaded or saved."""
        folder, name = self._folder, self._name
        return name not in folder.unsaved and folder.exists(name) and not folder.is_as_read(name)

    def load(self, read: Callable[[dict[str, Any]], T]) -> tuple[T | None, str | None]:
        """Return any contents, and a notice for the player if something was wrong."""
        name = self._name
        try:
            with collected_warnings() as warnings:
                if (data := self._folder.read(name, self._largest)) is None:
                    return None, None
                stored = json_object(data, self._largest)
                version = between(stored.pop("version", self._version), 1, 10**6, '"version"')
                if version <= self._version:
                    return read(stored), warning_notice(name, warnings)
        except BadInputError as error:
            self._folder.forget(name)
            return None, self._refusal(error)
        return self._load_beside_newer(stored, read)

    def save(self, contents: dict[str, Any]) -> str | None:
        """Save the contents, and return a notice if that failed or another file had to make way."""
        return self._folder.write(self._name, as_bytes(self._version, contents), self._largest)

    def _load_beside_newer(
        self, newer: dict[str, Any], read: Callable[[dict[str, Any]], T]
    ) -> tuple[T | None, str | None]:
        """Go on with this version's own copy, or at first with what can be read of the newer."""
        name = self._name
        self._folder.forget(name)
        self._name = str(PurePosixPath(name).with_suffix(f".v{self._version}.json"))
        contents, notice = self.load(read)
        if contents is None:
            with contextlib.suppress(BadInputError):
                contents = read(newer)
        return contents, notice or say("notice.newer", file=name, beside=self._name)

    def _refusal(self, error: BadInputError) -> str:
        name = self._name
        if isinstance(error, NeedsModError):
            return say("notice.needs_mod", file=name, cause=error)
        if isinstance(error, UnreadableError):
            return say("notice.unreadable", file=name, cause=error.cause)
        aside = self._folder.free_name(name, "damaged")
        if self._folder.move(name, aside):
            return say("notice.damaged", file=name, cause=error, aside=aside)
        return say("notice.unreadable", file=name, cause=error)
