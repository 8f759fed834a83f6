"""Gathers what a player's folder holds: settings, saves, replays, records and creations."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.merging_file import MergingFile
from game.storage.player_folder import PlayerFolder
from game.storage.saved_games import SavedGames, SaveSlot
from game.storage.settings_file import SettingsFile
from game.storage.stored_file import as_bytes
from resources.words import say

if TYPE_CHECKING:  # these import the rules, which the title screen opens without
    from game.formats.profile import SoloProfile
    from game.formats.puzzle_progress import PuzzleProgress
    from game.formats.records import Records
    from game.formats.replays import Replay
    from game.formats.table.last_setup import LastSetup
    from game.session.session import AnySession
    from game.storage.creation_store import CreationStore

REPLAYS, PICTURES = "replays", "pictures"
RETRY_SECONDS = 1


class SaveStore:
    """Owns the player's folder while the window is open. What goes wrong becomes a notice."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._told: set[str] = set()
        self._since_retry = 0.0
        self.folder = PlayerFolder(folder)
        self.folder.lock()
        if self.second_copy:
            self.tell(say("notice.second_copy"))
        self.settings = SettingsFile(folder, folder_store=self.folder)
        self.games = SavedGames(self.folder, self.announce)

    def update(self, seconds: float) -> None:
        """Every so often, try again whatever could not be written."""
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            self.retry()

    def retry(self) -> list[str]:
        """Write whatever is pending. Returns the files that are still unsaved."""
        self.announce(self.folder.retry())
        for opened in list(vars(self).values()):  # each is here once it has been used
            if isinstance(opened, MergingFile):
                opened.catch_up()
        return self.folder.unsaved

    def close(self) -> None:
        self.retry()
        self.folder.close()

    def announce(self, notice: str | None) -> None:
        if notice:
            self._notify(notice)

    def tell(self, notice: str | None) -> None:
        """Give a notice only once, however often the file that it is about is read."""
        if notice and notice not in self._told:
            self._told.add(notice)
            self._notify(notice)

    @property
    def second_copy(self) -> bool:
        return self.folder.second_copy

    @cached_property
    def creations(self) -> CreationStore:
        from game.storage.creation_store import CreationStore

        return CreationStore(self.folder.path, self.tell, folder_store=self.folder)

    @cached_property
    def puzzles(self) -> MergingFile[PuzzleProgress]:
        from game.formats.puzzle_progress import PuzzleProgress

        return MergingFile(self.folder, "puzzles.json", PuzzleProgress, self.tell)

    @property
    def records(self) -> Records:
        return self._records.contents

    @cached_property
    def _records(self) -> MergingFile[Records]:
        from game.formats.records import Records

        return MergingFile(self.folder, "records.json", Records, self.tell)

    def claim_records(self, old: str, name: str) -> None:
        """Add all that was won and lost under an old name to the records of another."""
        self._records.change(lambda records: records.merge(old, name))

    @cached_property
    def profile(self) -> MergingFile[SoloProfile]:
        from game.formats.profile import SoloProfile

        return MergingFile(self.folder, "profile.json", SoloProfile, self.tell)

    @cached_property
    def last_setup(self) -> MergingFile[LastSetup]:
        from game.formats.table.last_setup import LastSetup

        return MergingFile(self.folder, "seats.json", LastSetup, self.tell)

    def save(self, slot: SaveSlot, session: AnySession, *, always: bool = False) -> None:
        """Store a session's finished games, and then the session itself if it has changed."""
        while session.finished:
            replay = session.finished.pop(0)
            # A game that is tried again may begin one move before a win.
            retried = slot is SaveSlot.SOLO and self.profile.contents.is_retry(replay.name)
            self.add_replay(replay, counts=not retried)
        while session.notices:
            self._notify(session.notices.pop(0))
        self.games.save(slot, session, always=always)

    def add_replay(self, replay: Replay, *, counts: bool = True) -> None:
        """Store a finished game. Unless it was played elsewhere, it `counts` in the records."""
        self.add_replay_file(replay.name, as_bytes(replay.file_format.version, replay.as_json()))
        if counts:
            self._records.change(lambda records: records.count(replay))

    def add_replay_file(self, round_name: str, data: bytes) -> None:
        name = f"{REPLAYS}/{time.strftime('%Y-%m-%d-%H%M%S')}-{round_name}.json"
        self.announce(self.folder.add(name, data)[1])

    def add_picture(self, stem: str, png: bytes) -> str:
        """Store a picture under a name that no other has, and return that name."""
        name, notice = self.folder.add(f"{PICTURES}/{stem}.png", png)
        self.announce(notice)
        return name

    def replay_files(self) -> list[Path]:
        """List the replays that are on the disk, newest first."""
        names = set(self.folder.names_in(REPLAYS, ".json")) - set(self.folder.unsaved)
        return [self.folder.path / name for name in sorted(names, reverse=True)]
