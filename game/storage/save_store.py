"""Keeps a player's folder: settings, saves, replays and records."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from filelock import FileLock, Timeout

from game.formats.json_format import JsonFormat
from game.storage.settings_file import SettingsFile
from game.storage.stored_file import StoredFile
from resources.words import say

if TYPE_CHECKING:  # these import the rules, which the title screen opens without
    from game.formats.records import Records
    from game.formats.replays import Replay
    from game.session.session import AnySession
    from game.storage.creation_store import CreationStore

T = TypeVar("T")


class SaveSlot(StrEnum):
    """Each has its own save, so that a quick game against a bot never costs a party theirs."""

    PARTY = "party"
    SOLO = "solo"
    TABLE = "table"


class SaveStore:
    """Owns the player's folder. It never raises: what goes wrong becomes a notice.

    A second copy of the game finds the folder locked, and then only reads it.
    """

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder, self._notify = folder, notify
        self._lock = FileLock(folder / "lock", timeout=0)
        self._told: set[str] = set()
        self._files: dict[str, StoredFile] = {}
        self._saved: dict[SaveSlot, tuple[AnySession, int]] = {}  # each with its revision
        self._protected: set[SaveSlot] = set()
        self.second_copy = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            for leftover in (*folder.glob("*.part"), *folder.glob("*/*.part")):
                leftover.unlink()
        except Timeout:
            self.second_copy = True
            self.tell(say("notice.second_copy"))
        except (OSError, NotImplementedError):
            pass  # a folder that cannot be written gets its notice at the first save
        self.settings = SettingsFile(folder, read_only=self.second_copy)

    def close(self) -> None:
        self._lock.release()

    def tell(self, notice: str | None) -> None:
        """Give a notice only once, or a full disk would be announced at every move."""
        if notice and notice not in self._told:
            self._told.add(notice)
            self._notify(notice)

    @cached_property
    def creations(self) -> CreationStore:
        from game.storage.creation_store import CreationStore

        return CreationStore(self._folder, self.tell, read_only=self.second_copy)

    @cached_property
    def records(self) -> Records:
        from game.formats.records import Records

        found, notice = self._file("records.json", Records.file_format).load(Records.read)
        self.tell(notice)
        return found or Records()

    def has_save(self, slot: SaveSlot) -> bool:
        with contextlib.suppress(OSError):
            return not self.second_copy and (self._folder / f"{slot}.json").is_file()
        return False

    def load(
        self, slot: SaveSlot, file_format: JsonFormat, read: Callable[[dict[str, Any]], T]
    ) -> T | None:
        """Open a save with `read`, if there is one that can be used."""
        if self.second_copy:
            return None  # the first copy may be playing that game
        self._protected.discard(slot)
        found, notice = self._file(f"{slot}.json", file_format).load(read)
        if notice:  # every time, or Continue would seem to do nothing
            self._notify(notice)
        return found

    def save(self, slot: SaveSlot, session: AnySession, *, always: bool = False) -> None:
        """Store a session's finished games, and save it if anything but its clock has changed."""
        while session.finished:
            self.add_replay(session.finished.pop(0))
        state = (session, session.revision)
        if session.begun and (always or state != self._saved.get(slot)):
            self._saved[slot] = state
            file = self._file(f"{slot}.json", session.save_format)
            file.spared = file.spared or slot in self._protected
            self._protected.discard(slot)
            self.tell(file.save(session.as_json()))

    def protect(self, slot: SaveSlot) -> None:
        """A save needs mods that have stopped, so a new game must move it aside, not replace it."""
        self._protected.add(slot)

    def add_replay(self, replay: Replay) -> None:
        """Store a finished game, and count it in the records."""
        path = self._folder / "replays" / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{replay.name}.json"
        file = StoredFile(path, *replay.file_format, read_only=self.second_copy)
        self.tell(file.save(replay.as_json()))
        records = self.records
        records.count(replay)
        self.tell(self._file("records.json", records.file_format).save(records.as_json()))

    def replay_files(self) -> list[Path]:
        """List the stored replays, newest first."""
        with contextlib.suppress(OSError):
            return sorted(self._folder.glob("replays/*.json"), reverse=True)
        return []

    def _file(self, name: str, file_format: JsonFormat) -> StoredFile:
        """Return the same object each time, since it remembers if it must not be overwritten."""
        if name not in self._files:
            path = self._folder / name
            self._files[name] = StoredFile(path, *file_format, read_only=self.second_copy)
        return self._files[name]
