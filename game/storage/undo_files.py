"""Keeps the workshop's undo in `undo/`, so that it outlasts the editor and the game."""

import hashlib
import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.base.file_warnings import collected_warnings
from game.base.shapes import Shape, shaped
from game.formats.json_format import JsonFormat
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile
from game.storage.undo_history import UndoHistory
from resources.words import say

T = TypeVar("T")

UNDO_FILE = JsonFormat(version=1, largest=4_000_000)
KEPT_STEPS = 20  # each way
_LONGEST_KEY = 50  # letters, each of up to four bytes


class _UndoJson(Shape):
    past: list[Any]
    future: list[Any]
    now: Any = None  # in case the creation's own file was never written


class UndoFile(Generic[T]):
    """Writes the states before and after the present one of a Shroom or a game."""

    def __init__(
        self, folder: PlayerFolder, key: str, write: Callable[[T], Any], read: Callable[[Any], T]
    ) -> None:
        """`write` and `read` turn one state into JSON and back."""
        if len(key) > _LONGEST_KEY:  # with `.json` added, the system might refuse the name
            key = hashlib.sha256(key.encode(errors="replace")).hexdigest()
        self._file = StoredFile(folder.path / "undo" / f"{key}.json", *UNDO_FILE, folder=folder)
        self._write, self._read = write, read

    def restore(self, history: UndoHistory[T]) -> str | None:
        """Give a history the steps that were kept. Returns any notice for the player."""
        steps, notice = self._file.load(self._steps)
        if steps is not None:
            past, now, history.future = steps
            history.past = past if now in (None, history.now) else [*past, now]
        return notice

    def save(self, history: UndoHistory[T]) -> str | None:
        past, future = self._nearest(history.past), self._nearest(history.future)
        return self._file.save({"past": past, "now": self._write(history.now), "future": future})

    def _steps(self, stored: dict[str, Any]) -> tuple[list[T], T | None, list[T]]:
        steps = shaped(stored, _UndoJson, say("in_file.undo"))
        with collected_warnings():  # and dropped: only the present state's are worth a notice
            now = None if steps.now is None else self._read(steps.now)
            return list(map(self._read, steps.past)), now, list(map(self._read, steps.future))

    def _nearest(self, states: list[T]) -> list[Any]:
        """Keep the steps nearest to the present, as many as fit in a third of the file."""
        kept, room = [], UNDO_FILE.largest // 3 - 100
        for state in map(self._write, reversed(states[-KEPT_STEPS:])):
            room -= len(json.dumps(state)) + 2
            if room < 0:
                break
            kept.append(state)
        return kept[::-1]
