"""Keeps a file to which changes are made on top of whatever it holds, as a sync service needs."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from game.formats.json_format import JsonFormat
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile


class Storable(Protocol):
    """Contents that start out empty, and can be read from JSON and written to it."""

    file_format: ClassVar[JsonFormat]

    @classmethod
    def read(cls, stored: dict[str, Any]) -> Self: ...

    def as_json(self) -> dict[str, Any]: ...


T = TypeVar("T", bound=Storable)


class MergingFile(Generic[T]):
    """Saves each change at once. If another program has written the file, it is read first."""

    def __init__(
        self, folder: PlayerFolder, name: str, kind: type[T], tell: Callable[[str | None], None]
    ) -> None:
        self._folder, self._kind, self._tell = folder, kind, tell
        self._file = StoredFile(folder.path / name, *kind.file_format, folder=folder)
        self._unsaved: list[Callable[[T], object]] = []  # the changes that the file lacks
        self.contents = self._load()

    def change(self, edit: Callable[[T], object]) -> None:
        edit(self.contents)
        self._unsaved.append(edit)
        self.catch_up()

    def catch_up(self) -> None:
        """Save the changes. A second copy of the game waits until the first has quit."""
        if not self._unsaved or self._folder.second_copy:
            return
        if self._file.changed:
            self.contents = self._load()
            for edit in self._unsaved:
                edit(self.contents)
        self._unsaved = []
        self._tell(self._file.save(self.contents.as_json()))

    def _load(self) -> T:
        found, notice = self._file.load(self._kind.read)
        self._tell(notice)
        return found or self._kind()
