"""Notes on the disk which mod is being started, so that the next launch knows if it never did."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.base.errors import BadInputError
from game.base.files import read_at_most

NOTE, LOCK = ".starting-mod", ".starting-mod.lock"
_LONGEST = 100_000


class StartingNote:
    """Holds the keys of the mods that are being started. With no path, it notes nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    def left_behind(self) -> list[str]:
        """List the mods that an earlier launch may have ended in. It is usually one, or none."""
        with suppress(BadInputError):
            if self._path is not None and self._path.is_file():
                return read_at_most(self._path, _LONGEST).decode(errors="replace").split("\n")
        return []

    def write(self, keys: list[str]) -> None:
        with suppress(OSError):  # mods still start from a folder that cannot be written
            if self._path is not None:
                self._path.write_bytes("\n".join(keys).encode(errors="replace"))

    def remove(self) -> None:
        with suppress(OSError):
            if self._path is not None:
                self._path.unlink()


@contextmanager
def starting_note(home: Path) -> Iterator[StartingNote]:
    """Keep a note for the length of this block. Only a kill or Ctrl-C leaves it behind.

    While another copy of the game is starting its mods, the note is that copy's, and is left alone.
    """
    from filelock import FileLock  # a launch with no mods does without it

    with ExitStack() as held:
        try:
            held.enter_context(FileLock(home / LOCK, timeout=0))
            note = StartingNote(home / NOTE)
        except (OSError, NotImplementedError):
            note = StartingNote(None)
        try:
            yield note
        except Exception:
            note.remove()
            raise
        note.remove()
