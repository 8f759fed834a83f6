"""Keeps every unfinished party, solo game and table.

The latest of each kind is `party.json`, `solo.json` or `table.json`. When another game takes its
place, it moves to `saves/`, and it moves back when it is opened again.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from enum import StrEnum
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.base.errors import BadInputError
from game.base.json_values import json_object
from game.formats.json_format import JsonFormat
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile, as_bytes
from resources.words import say

if TYPE_CHECKING:  # the title screen opens without the rules, and reads a summary only if it must
    from game.formats.save_summary import SaveSummary
    from game.session.session import AnySession

T = TypeVar("T")

EARLIER, BIN = "saves", "deleted"
LARGEST_SAVE = 8_000_000  # of any kind
NEWEST_VERSION, NEWEST_TABLE_VERSION = 3, 3  # of a party's save, and of a table's


class SaveSlot(StrEnum):
    """Each kind of game has a place of its own for its latest save."""

    PARTY = "party"
    SOLO = "solo"
    TABLE = "table"

    @property
    def file(self) -> str:
        return f"{self}.json"


class SavedGame(NamedTuple):
    """One save, as a list shows it."""

    name: str  # of its file
    slot: SaveSlot
    played: float  # when it last changed, in seconds
    summary: SaveSummary | None  # None if the file cannot be read as a save
    newer: bool  # a later Sporefield wrote it

    @property
    def can_open(self) -> bool:
        """Its moves may still be refused, which only playing them shows."""
        return not (self.summary is None or self.newer or self.summary.missing_mods)

    @property
    def has_ended(self) -> bool:
        """Whether there is nothing to go back to: a table game is over, or everyone has left."""
        if self.summary is None or self.newer:
            return False
        return self.summary.over if self.slot is SaveSlot.TABLE else not self.summary.players

    @property
    def worth_keeping(self) -> bool:
        """A party has its queue and its scores. Another game has only its unfinished moves."""
        if self.summary is None or not self.can_open or self.summary.changed_mods:
            return True
        unfinished = bool(self.summary.moves) and not self.summary.over
        return not self.has_ended and (self.slot is SaveSlot.PARTY or unfinished)


class SavedGames:
    """Saves, lists, loads and deletes games. Starting one never discards another."""

    def __init__(self, folder: PlayerFolder, notify: Callable[[str | None], None]) -> None:
        self._folder, self._notify = folder, notify
        self._saved: dict[SaveSlot, tuple[AnySession, int]] = {}  # each with its revision
        self._deleted: list[tuple[SavedGame, str]] = []  # each with its name in the bin

    def listed(self) -> list[SavedGame]:
        """List the games that can be gone back to, with the one last played first."""
        games = (self._look_at(name, slot) for name, slot in self._names())
        return [game for game in games if not game.has_ended]

    def last_played(self) -> SavedGame | None:
        """Find the latest game that can be opened, or failing that the latest of any."""
        latest = None
        for name, slot in self._names():
            game = self._look_at(name, slot)
            if game.can_open and not game.has_ended:
                return game
            latest = latest or (None if game.has_ended else game)
        return latest

    def has_save(self, slot: SaveSlot) -> bool:
        return not self._folder.second_copy and self._folder.exists(slot.file)

    def is_current(self, slot: SaveSlot) -> bool:
        """Whether the slot's file is as this copy of the game last read or wrote it."""
        return slot.file in self._folder.unsaved or self._folder.is_as_read(slot.file)

    def load(
        self,
        slot: SaveSlot,
        file_format: JsonFormat,
        read: Callable[[dict[str, Any]], T],
        name: str | None = None,
    ) -> T | None:
        """Open the slot's save with `read`, or the file `name`, which then moves into the slot."""
        name = name or slot.file
        if self._folder.second_copy or not self._folder.exists(name):
            return None  # the first copy of the game may be playing it
        if self._look_at(name, slot).newer:
            self._notify(say("notice.newer_save", file=name))
            return None
        found, notice = self._file(name, file_format).load(read)
        self._notify(notice)
        if found is not None and name != slot.file:
            self._clear(slot)
            if self._folder.move(name, slot.file):
                self._folder.touch(slot.file)
        return found

    def save(self, slot: SaveSlot, session: AnySession, *, always: bool = False) -> None:
        """Save a session if anything but its clock has changed, or else only if `always`."""
        last = self._saved.get(slot)
        if not session.begun or (last == (session, session.revision) and not always):
            return
        if (last is None or last[0] is not session) and not self._holds(slot, session):
            self._clear(slot)
        self._saved[slot] = (session, session.revision)
        self._notify(self._file(slot.file, session.save_format).save(session.as_json()))

    def keep_copy(self, slot: SaveSlot, session: AnySession) -> SavedGame:
        """List a session as a save of its own, which replaces no other."""
        data = as_bytes(session.save_format.version, session.as_json())
        name, notice = self._folder.add(_earlier_name(slot, time.time()), data)
        self._notify(notice)
        return self._look_at(name, slot)

    def bring_in(self, data: bytes) -> None:
        """Add a save from elsewhere to the list."""
        slot = SaveSlot.PARTY if "guests" in json_object(data, LARGEST_SAVE) else SaveSlot.TABLE
        self._notify(self._folder.add(_earlier_name(slot, time.time()), data)[1])

    def delete(self, game: SavedGame) -> bool:
        """Move a save to the bin, which is never emptied. Returns whether that worked."""
        in_bin = self._folder.free_name(f"{BIN}/{PurePosixPath(game.name).name}")
        if self._folder.move(game.name, in_bin):
            self._deleted.append((game, in_bin))
            return True
        self._notify(say("notice.not_deleted", file=game.name))
        return False

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    def undelete(self) -> None:
        game, in_bin = self._deleted.pop()
        self._folder.move(in_bin, self._folder.free_name(_earlier_name(game.slot, game.played)))

    def _file(self, name: str, file_format: JsonFormat) -> StoredFile:
        return StoredFile(self._folder.path / name, *file_format, folder=self._folder)

    def _names(self) -> list[tuple[str, SaveSlot]]:
        """Find every save, with those that were moved aside, and put the latest first."""
        if self._folder.second_copy:
            return []
        found = []
        for name in (*self._folder.names_in("", ".json"), *self._folder.names_in(EARLIER, ".json")):
            file = PurePosixPath(name).name
            slot = next((it for it in SaveSlot if file.startswith(it)), None)
            if ".damaged-" not in file and (slot or file != name):
                found.append((name, slot or SaveSlot.PARTY))
        return sorted(found, key=lambda pair: self._folder.changed_at(pair[0]), reverse=True)

    def _look_at(self, name: str, slot: SaveSlot) -> SavedGame:
        from game.formats.save_summary import summary_of

        newer = False
        try:
            data = self._folder.peek(name, LARGEST_SAVE) or b""
            stored = json_object(data, LARGEST_SAVE)
            version = stored.get("version")
            of_a_party = slot is not SaveSlot.TABLE or "guests" in stored
            newest = NEWEST_VERSION if of_a_party else NEWEST_TABLE_VERSION
            newer = isinstance(version, int) and version > newest
            summary = summary_of(stored)
            is_table = summary.game_text is not None
            if name != slot.file and is_table != (slot is SaveSlot.TABLE):  # it is misnamed
                slot = SaveSlot.TABLE if is_table else SaveSlot.PARTY
        except BadInputError:
            summary = None
        return SavedGame(name, slot, self._folder.changed_at(name), summary, newer)

    def _holds(self, slot: SaveSlot, session: AnySession) -> bool:
        """Whether the slot's file is the very one that this session was loaded from."""
        summary = self._look_at(slot.file, slot).summary
        return self.is_current(slot) and summary is not None and summary.game_id == session.game_id

    def _clear(self, slot: SaveSlot) -> None:
        """Make way in a slot. Its game is kept, unless there is nothing in it to go back to."""
        folder = self._folder
        self._saved.pop(slot, None)
        if not folder.exists(slot.file):
            return
        game = self._look_at(slot.file, slot)
        if not game.worth_keeping:
            folder.allow_replacing(slot.file, LARGEST_SAVE)
        elif game.can_open:
            folder.move(slot.file, folder.free_name(_earlier_name(slot, game.played)))
        else:
            self._keep_unopened(game)

    def _keep_unopened(self, game: SavedGame) -> None:
        why = "newer" if game.newer else "kept" if game.summary is None else "modded"
        aside = self._folder.free_name(game.name, why)
        if self._folder.move(game.name, aside):
            self._notify(say(f"notice.aside.{why}", file=game.name, aside=aside))


def _earlier_name(slot: SaveSlot, played: float) -> str:
    return f"{EARLIER}/{slot}-{time.strftime('%Y-%m-%d-%H%M%S', time.localtime(played))}.json"
