"""Keeps a player's folder: settings, saved evenings, replays and records. It never raises."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from game.storage.settings_file import SettingsFile
from game.storage.stored_file import StoredFile
from resources.words import say

if TYPE_CHECKING:  # each is imported when it is needed: the title screen opens without the rules
    from game.formats.field.party_saves import SavedParty
    from game.formats.records import Records
    from game.formats.replay_files import AnyReplay
    from game.session.party.session import PartySession
    from game.session.table.session import TableSession
    from game.storage.creation_store import CreationStore


class Slot(StrEnum):
    """A quick game against a bot has its own save, so that it never costs a party theirs."""

    PARTY = "party"
    SOLO = "solo"


class SaveStore:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder, self._notify = folder, notify
        self._lock = FileLock(folder / "lock", timeout=0)
        self._second_copy = False
        self._told: set[str] = set()
        self._kept: tuple[object, ...] = ()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            for leftover in (*folder.glob("*.part"), *folder.glob("*/*.part")):
                leftover.unlink()
        except Timeout:
            self._second_copy = True
            self.tell(say("notice.second_copy"))
        except (OSError, NotImplementedError):
            pass  # a folder that cannot be written gets its notice at the first save
        self.settings = SettingsFile(folder, read_only=self._second_copy)
        self._table_kept: tuple[object, ...] = ()

    @cached_property
    def shelf(self) -> CreationStore:
        from game.storage.creation_store import CreationStore

        return CreationStore(self._folder, self.tell, read_only=self._second_copy)

    @cached_property
    def records(self) -> Records:
        from game.formats.records import Records

        found, notice = self._records.load(Records.read)
        self.tell(notice)
        return found or Records()

    @cached_property
    def _records(self) -> StoredFile:
        from game.formats import records

        return self._file("records.json", records.FORMAT, records.LARGEST_FILE)

    @cached_property
    def _saves(self) -> dict[Slot, StoredFile]:
        from game.formats.field import party_saves

        return {
            slot: self._file(f"{slot}.json", party_saves.FORMAT, party_saves.LARGEST_FILE)
            for slot in Slot
        }

    @cached_property
    def _table(self) -> StoredFile:
        from game.formats.field.replays import LARGEST_OF_ANY
        from game.session.table.session import FORMAT

        return self._file("table.json", FORMAT, LARGEST_OF_ANY)

    def close(self) -> None:
        self._lock.release()

    def tell(self, notice: str | None) -> None:
        """Once is enough: a full disk would otherwise be announced at every move."""
        if notice and notice not in self._told:
            self._told.add(notice)
            self._notify(notice)

    @property
    def second_copy(self) -> bool:
        return self._second_copy

    def has_save(self, slot: Slot) -> bool:
        with contextlib.suppress(OSError):
            return not self._second_copy and (self._folder / f"{slot}.json").is_file()
        return False

    def saved(self, slot: Slot) -> SavedParty | None:
        from game.formats.field import party_saves

        if self._second_copy:
            return None  # the first copy may be playing that round
        snapshot, notice = self._saves[slot].load(party_saves.read_snapshot)
        if notice:  # every time, or Continue would seem to do nothing
            self._notify(notice)
        return snapshot

    def keep(self, slot: Slot, evening: PartySession, *, always: bool = False) -> None:
        """Save an evening if anything but its clock has changed."""
        while evening.finished:
            self._keep_round(evening.finished.pop(0))
        moves = evening.bout.moves if evening.bout else []
        state = (evening, evening.lobby, len(moves), moves[-1:])
        begun = evening.lobby.people or self._kept[:1] == (evening,)
        if begun and (always or state != self._kept):
            from game.formats.field import party_saves

            self._kept = state
            self.tell(self._saves[slot].save(party_saves.snapshot_json(evening.snapshot())))

    def spare(self, slot: Slot | None) -> None:
        """A save, or the table's, needs mods that have stopped: a new game must not replace it."""
        (self._table if slot is None else self._saves[slot]).spared = True

    def saved_table(self) -> TableSession | None:
        from game.session.table.session import TableSession

        sitting, notice = (None, None) if self._second_copy else self._table.load(TableSession.read)
        self.tell(notice)
        return sitting

    def keep_table(self, sitting: TableSession) -> None:
        while sitting.finished:
            self._keep_round(sitting.finished.pop(0))
        if (state := (sitting, len(sitting.moves), sitting.moves[-1:])) != self._table_kept:
            self._table_kept = state
            self.tell(self._table.save(sitting.as_json()))

    def replay_files(self) -> list[Path]:
        """The newest first."""
        with contextlib.suppress(OSError):
            return sorted(self._folder.glob("replays/*.json"), reverse=True)
        return []

    def _file(self, name: str, version: int, largest: int) -> StoredFile:
        return StoredFile(self._folder / name, version, largest, read_only=self._second_copy)

    def _keep_round(self, replay: AnyReplay) -> None:
        from game.formats.field import replays
        from game.formats.table import replays as table_replays

        name = f"replays/{time.strftime('%Y-%m-%d-%H%M%S')}-{replay.name}.json"
        if isinstance(replay, replays.FieldReplay):
            version, contents = replays.FORMAT, replays.replay_json(replay)
        else:
            version, contents = table_replays.FORMAT, table_replays.replay_json(replay)
        self.tell(self._file(name, version, replays.LARGEST_FILE).save(contents))
        self.records.count(replay)
        self.tell(self._records.save(self.records.as_json()))
