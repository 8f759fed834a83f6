"""Keeps two copies of the game from writing to one folder at once."""

import contextlib
from pathlib import Path

from filelock import FileLock, Timeout


class FolderLock:
    """Holds the file `lock` in a folder, and takes it again if the folder is deleted."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "lock"
        self._lock = FileLock(self._path, timeout=0)
        self._identity: int | None = None  # of the file that is locked
        self.held_elsewhere = False

    @property
    def lost(self) -> bool:
        """Whether the file that was locked has been deleted since."""
        return self._identity is not None and self._identity != self._identity_now()

    def take(self) -> None:
        """Take the lock unless it is held already. `held_elsewhere` says if that failed."""
        if self.lost:
            self.release()
        if self._identity is not None:
            return
        self.held_elsewhere = False
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            self._identity = self._identity_now()
        except Timeout:
            self.held_elsewhere = True
        except (OSError, NotImplementedError):
            pass  # a folder that cannot be written gets its notice at the first save

    def release(self) -> None:
        self._identity = None
        self._lock.release(force=True)

    def _identity_now(self) -> int:
        with contextlib.suppress(OSError):
            return self._path.stat().st_ino
        return -1
