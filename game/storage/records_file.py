"""Keeps the hall of fame in `records.json`."""

from collections.abc import Callable

from game.formats.records import Records
from game.formats.replays import Replay
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile

NAME = "records.json"


class RecordsFile:
    """Counts finished games on top of whatever the file holds, which a sync service may change."""

    def __init__(self, folder: PlayerFolder, tell: Callable[[str | None], None]) -> None:
        self._folder, self._tell = folder, tell
        self._file = StoredFile(folder.path / NAME, *Records.file_format, folder=folder)
        self._uncounted: list[Replay] = []  # those that the file does not hold yet
        self.records = self._load()

    def count(self, replay: Replay) -> None:
        self.records.count(replay)
        self._uncounted.append(replay)
        self.catch_up()

    def catch_up(self) -> None:
        """Save what has been counted. A second copy of the game waits until the first has quit."""
        if not self._uncounted or self._folder.second_copy:
            return
        if self._file.changed:
            self.records = self._load()
            for replay in self._uncounted:
                self.records.count(replay)
        self._uncounted = []
        self._tell(self._file.save(self.records.as_json()))

    def _load(self) -> Records:
        found, notice = self._file.load(Records.read)
        self._tell(notice)
        return found or Records()
