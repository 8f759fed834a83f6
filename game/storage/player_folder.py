"""The one way in and out of the player's folder.

A file goes by its path inside the folder, such as `games/mine.toml`. Whatever is stored through
this class has its guarantees, with no care needed from the code that stores it.
"""

import contextlib
import errno
import itertools
import os
import re
import shutil
import time
from pathlib import Path, PurePosixPath

from game.base.errors import BadInputError, UnreadableError
from game.base.files import TEMPORARY, read_at_most, write_whole
from game.storage.folder_lock import FolderLock
from resources.foreign_errors import system_cause
from resources.words import say

# Earlier releases named their temporary files like `party.json.4242.part`.
_OWN_TEMPORARY = re.compile(rf"{TEMPORARY}|.+\.(json|toml|png|pdf)\.\d+\.part")
_NOT_OURS = "mods"  # the player fills this folder, and the game only reads it


class PlayerFolder:
    """Reads and writes the player's files, so that none is ever lost.

    - It replaces only what it has read. Anything else is first moved aside, with a notice.
    - A write that fails stays pending until `retry` succeeds, and is read back meanwhile.
    - It writes through links, and removes no file but its own temporary ones.

    No method raises an `OSError`. Those that write return a notice for the player, or None.
    """

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path, self._read_only = path, read_only
        self._known: dict[str, bytes] = {}  # what each file held when it was last read or written
        self._pending: dict[str, bytes] = {}
        self._failing = False  # the player has been told, and no write has worked since
        self.last_failure = ""  # the system's words for why a write failed
        self._lock: FolderLock | None = None

    def lock(self) -> None:
        """Claim the folder. While another copy of the game has it, every write stays pending."""
        self._lock = FolderLock(self.path)
        self._lock.take()
        if not self.second_copy:
            self._remove_leftovers()

    @property
    def second_copy(self) -> bool:
        return self._lock is not None and self._lock.held_elsewhere

    @property
    def unsaved(self) -> list[str]:
        """These files are still waiting to be written."""
        return list(self._pending)

    def take_over(self, earlier: "PlayerFolder") -> None:
        """Carry on with the writes that an earlier object for this folder could not make."""
        for name, data in earlier._pending.items():
            self._pending[name] = data
            if name in earlier._known:
                self._known[name] = earlier._known[name]

    def close(self) -> None:
        self.retry()
        if self._lock is not None:
            self._lock.release()
        self._read_only = True

    # Reading

    def read(self, name: str, largest: int) -> bytes | None:
        """Return a file's contents, if it exists. From now on, a write may replace them."""
        data = self.peek(name, largest)
        if data is not None and name not in self._pending:
            self._known[name] = data
        return data

    def peek(self, name: str, largest: int) -> bytes | None:
        """Like `read`, but it gives no right to replace the file. It raises `BadInputError`."""
        if name in self._pending:
            return self._pending[name]
        return self._read_from_disk(name, largest) if self.exists(name) else None

    def forget(self, name: str) -> None:
        """What was read could not be used, so a write must keep it after all."""
        self._known.pop(name, None)

    def allow_replacing(self, name: str, largest: int) -> None:
        """Let the next write or move replace a file that holds nothing of worth."""
        with contextlib.suppress(BadInputError):
            if self._pending.pop(name, None) is None:
                self.read(name, largest)

    def is_as_read(self, name: str) -> bool:
        """Whether the disk holds just what was last read or written under this name."""
        known = self._known.get(name)
        with contextlib.suppress(BadInputError):
            return known is not None and known == self._read_from_disk(name, len(known))
        return False

    def exists(self, name: str) -> bool:
        return name in self._pending or os.path.exists(self.path / name)  # noqa: PTH110 - never raises

    def names_in(self, folder: str, suffix: str) -> list[str]:
        """List the files in a folder as they are now, with those that are pending."""
        found = {
            name for name in self._pending if PurePosixPath(name).parent == PurePosixPath(folder)
        }
        with contextlib.suppress(OSError):
            paths = (path for path in (self.path / folder).iterdir() if path.is_file())
            found |= {PurePosixPath(folder, path.name).as_posix() for path in paths}
        visible = (name for name in found if not PurePosixPath(name).name.startswith("."))
        return sorted(name for name in visible if name.lower().endswith(suffix))

    def changed_at(self, name: str) -> float:
        """Return when a file was last written, in seconds. A pending one counts as the newest."""
        with contextlib.suppress(OSError):
            if name not in self._pending:
                # Windows cannot put a date to a time before 1970.
                return max(0, (self.path / name).stat().st_mtime)
        return time.time()

    def free_name(self, name: str, label: str = "") -> str:
        """Find a name that no file has: like `party.kept-1.json` with a label, or `name` itself."""
        path = PurePosixPath(name)
        numbers = itertools.count(1 if label else 2)
        stems = (f"{path.stem}.{label}-{n}" if label else f"{path.stem}-{n}" for n in numbers)
        names = itertools.chain([] if label else [name], (str(path.with_stem(it)) for it in stems))
        return next(it for it in names if not (self.exists(it) or os.path.lexists(self.path / it)))

    # Writing

    def write(self, name: str, data: bytes, largest: int | None = None) -> str | None:
        """Store a file. One that is over `largest`, and so would not open again, is refused."""
        if largest is not None and len(data) > largest:
            return say("notice.too_large", file=name, most=f"{largest:,}")
        if not self._read_only:
            self._pending[name] = data
        return self.retry()

    def add(self, name: str, data: bytes) -> tuple[str, str | None]:
        """Store a new file that will not be written again. Returns its name, and any notice."""
        name = self.free_name(name)
        notice = self.write(name, data)
        self.forget(name)  # an evening's replays and PDFs would add up
        return name, notice

    def move(self, name: str, to: str) -> bool:
        """Rename a file. Returns whether that worked; if not, the file is kept all the same."""
        if to in self._pending or (self.exists(to) and not self.is_as_read(to)):
            return False
        known = self._known.pop(name, None)
        if name in self._pending:
            self._pending[to] = self._pending.pop(name)
        if self._read_only or self.second_copy:
            return to in self._pending
        try:
            self._move_on_disk(name, to)
        except OSError:
            return to in self._pending
        if known is not None:
            self._known[to] = known
        return True

    def touch(self, name: str) -> None:
        """Mark a file as changed just now."""
        with contextlib.suppress(OSError):
            os.utime(self.path / name)

    def retry(self) -> str | None:
        """Write all that is pending. However many writes fail, there is only one notice."""
        notices = [self._hold_the_lock()]
        if not (self._read_only or self.second_copy):
            notices += [self._write_pending(name) for name in list(self._pending)]
        self._failing = self._failing and bool(self._pending)
        return "\n".join(filter(None, notices)) or None

    def _read_from_disk(self, name: str, largest: int) -> bytes:
        if not os.path.isfile(self.path / name):  # noqa: PTH113 - reading a pipe would never end
            raise UnreadableError(say("notice.not_a_file"))
        return read_at_most(self.path / name, largest)

    def _hold_the_lock(self) -> str | None:
        if self._lock is None or self._read_only:
            return None
        was_second = self.second_copy
        if lost := self._lock.lost:  # the folder has been deleted, so all that is known goes back
            gone = {name: data for name, data in self._known.items() if not self.exists(name)}
            self._pending |= gone
        self._lock.take()
        if self.second_copy and not was_second:
            return say("notice.second_copy")
        return say("notice.folder_deleted", folder=self.path) if lost else None

    def _write_pending(self, name: str) -> str | None:
        data, notice = self._pending[name], None
        try:
            as_read = self.is_as_read(name)
            if not as_read and (self.path / name).exists():
                aside = self.free_name(name, "kept")
                self._move_on_disk(name, aside)
                notice = say("notice.kept", file=name, aside=self.path / aside)
            if not (as_read and data == self._known[name]):
                write_whole(self.path / name, data)
        except OSError as error:
            told, self._failing, self.last_failure = self._failing, True, system_cause(error)
            failure = None if told else say("notice.unsaved", file=name, cause=system_cause(error))
            return "\n".join(filter(None, (notice, failure)))
        self._known[name] = self._pending.pop(name)
        return notice

    def _move_on_disk(self, name: str, to: str) -> None:
        """A link stays where it is, for the next write to go through. Its target is moved."""
        source, target = (Path(os.path.realpath(self.path / it)) for it in (name, to))
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.exists() and not (source.is_file() or source.is_dir()):
            source = self.path / name  # a device or a pipe is not ours to move, but its link is
        try:
            source.replace(target)
        except OSError as error:
            if error.errno != errno.EXDEV:  # the target of a link may be on another disk
                raise
            _move_between_disks(source, target)

    def _remove_leftovers(self) -> None:
        """Remove the temporary files of a write that was killed."""
        with contextlib.suppress(OSError):
            for path in (*self.path.glob("*"), *self.path.glob("*/*")):
                if _OWN_TEMPORARY.fullmatch(path.name) and path.parent != self.path / _NOT_OURS:
                    path.unlink()


def _move_between_disks(source: Path, target: Path) -> None:
    """A failure leaves no copy behind, or each retry would add one."""
    try:
        shutil.copy2(source, target)
        source.unlink()
    except OSError:
        target.unlink(missing_ok=True)
        raise
