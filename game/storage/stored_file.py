"""Keeps one versioned JSON file of a player's. A file that cannot be used whole is never lost."""

import contextlib
import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from game.base.errors import BadInputError
from game.base.files import write_whole
from game.base.json_values import between, json_object
from game.base.mod_errors import NeedsModError
from resources.words import say

T = TypeVar("T")


def as_bytes(version: int, contents: dict[str, Any]) -> bytes:
    """Write JSON with a line for each key, which keeps a long round short and still readable."""
    pairs = ({"version": version} | contents).items()
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in pairs)
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


class StoredFile:
    """Loads and saves one file. It sets a damaged one aside, and never writes over a newer one."""

    def __init__(self, path: Path, version: int, largest: int, *, read_only: bool = False) -> None:
        self.path, self._version, self._largest = path, version, largest
        self._read_only = read_only
        self.spared = False  # it needs other mods, so the next save moves it aside first

    def load(self, read: Callable[[dict[str, Any]], T]) -> tuple[T | None, str | None]:
        """Return any contents, and a notice for the player if something was wrong."""
        self.spared = False
        try:
            with self.path.open("rb") as file:
                stored = json_object(file.read(self._largest + 1), self._largest)
            version = between(stored.pop("version", self._version), 1, 10**6, '"version"')
            if version <= self._version:
                return read(stored), None
        except (FileNotFoundError, NotADirectoryError):
            return None, None
        except OSError as error:
            return None, self._leave_alone(error.strerror)
        except NeedsModError as error:
            self.spared = True
            return None, say("notice.needs_mod", file=self.path.name, cause=error)
        except BadInputError as error:
            return None, self._set_aside(str(error))
        self._read_only, contents = True, None
        with contextlib.suppress(BadInputError):
            contents = read(stored)
        return contents, say("notice.newer", file=self.path.name)

    def save(self, contents: dict[str, Any]) -> str | None:
        """Save the contents, and return a notice if that failed or another file had to make way."""
        notice = None
        try:
            if self.spared and not self._read_only and self.path.exists():
                aside = self.path.rename(self._free_name("modded"))
                notice = say("notice.spared", file=self.path.name, aside=aside.name)
            self.spared = False
            if not self._read_only:
                write_whole(self.path, as_bytes(self._version, contents))
        except OSError as error:
            return say("notice.unsaved", file=self.path.name, cause=error.strerror)
        return notice

    def _free_name(self, why: str) -> Path:
        names = (self.path.with_suffix(f".{why}-{n}.json") for n in itertools.count(1))
        return next(path for path in names if not path.exists())

    def _leave_alone(self, cause: str | None) -> str:
        self._read_only = True
        return say("notice.unreadable", file=self.path.name, cause=cause)

    def _set_aside(self, cause: str) -> str:
        aside = self._free_name("damaged")
        if not self._read_only:
            with contextlib.suppress(OSError):
                self.path.rename(aside)
                return say("notice.damaged", file=self.path.name, cause=cause, aside=aside.name)
        return self._leave_alone(cause)
