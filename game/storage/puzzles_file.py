"""Keeps the daily results and the player's own puzzles in `puzzles.json`."""

from collections.abc import Callable

from game.formats.puzzle_progress import PUZZLE_PROGRESS, PuzzleProgress
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile

NAME = "puzzles.json"

ProgressChange = Callable[[PuzzleProgress], None]


class PuzzlesFile:
    """Makes each change on top of whatever the file holds, which a sync service may alter."""

    def __init__(self, folder: PlayerFolder, tell: Callable[[str | None], None]) -> None:
        self._folder, self._tell = folder, tell
        self._file = StoredFile(folder.path / NAME, *PUZZLE_PROGRESS, folder=folder)
        self._unsaved: list[ProgressChange] = []
        self.progress = self._load()

    def change(self, change: ProgressChange) -> None:
        change(self.progress)
        self._unsaved.append(change)
        self.catch_up()

    def catch_up(self) -> None:
        """Save what has changed. A second copy of the game waits until the first has quit."""
        if not self._unsaved or self._folder.second_copy:
            return
        if self._file.changed:
            self.progress = self._load()
            for change in self._unsaved:
                change(self.progress)
        self._unsaved = []
        self._tell(self._file.save(self.progress.as_json()))

    def _load(self) -> PuzzleProgress:
        found, notice = self._file.load(PuzzleProgress.read)
        self._tell(notice)
        return found or PuzzleProgress()
