"""Keeps what a player has made in their folder. It never raises, and it never loses a file."""

import contextlib
import itertools
import os
import re
import time
import unicodedata
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from components.table.pieces import Shroom
from game.base.errors import BadInputError
from game.base.files import write_whole
from game.formats import playtest_reports, shroom_files
from game.formats.playtest_reports import PlaytestReport
from game.formats.table.games import game_of, game_text
from game.storage.stored_file import StoredFile
from resources.words import say

GAMES, SHROOMIEZ, EXPORTS, BIN = "games", "shroomiez", "exports", "deleted"


def file_name(title: str) -> str:
    """Name an export with letters and digits only, and never as Windows names a device."""
    letters = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", title)).strip("-")[:40]
    return f"sporefield-{letters}".rstrip("-")


class CreationStore:
    """Loads, saves, deletes, imports and exports home-made Shroomiez and games.

    Each one's key is its file's name, which is never made from anything that a player typed.
    """

    def __init__(
        self, folder: Path, tell: Callable[[str | None], None], *, read_only: bool
    ) -> None:
        """`tell` is given a notice for the player whenever a file cannot be read or written."""
        self._folder, self._tell, self._read_only = folder, tell, read_only
        self._files: dict[str, StoredFile] = {}
        self._deleted: list[tuple[str, Shroom | str]] = []
        self._unsaved = False  # a game is held here that is not on the disk
        self.faults: dict[str, str] = {}  # games that cannot be opened, and why

    @cached_property
    def shroomiez(self) -> dict[str, Shroom]:
        """This holds each Shroom by its key."""
        found = {}
        for path in self._files_in(SHROOMIEZ, ".json"):
            shroom, notice = self._shroom_file(path.name).load(shroom_files.read_shroom)
            self._tell(notice)
            if shroom is not None:
                found[path.name] = shroom
        return found

    @cached_property
    def games(self) -> dict[str, str]:
        """This holds each game's TOML by its key. One that cannot be read is in `faults`."""
        found = {}
        for path in self._files_in(GAMES, ".toml"):
            try:
                game_of(text := game_text(path))
                found[path.name] = text
            except BadInputError as error:
                self.faults[path.name] = str(error)
        return found

    def look_again(self) -> None:
        """Read the games again, since their files may have been edited by hand."""
        if not self._read_only and not self._unsaved:
            self.__dict__.pop("games", None)
            self.faults = {}
        for key, text in list(self.games.items()):  # a mod may have taken its words away
            try:
                game_of(text)
            except BadInputError as error:
                self.faults[key] = str(error)
                del self.games[key]

    def keep_shroom(self, key: str | None, shroom: Shroom) -> str:
        """Save a Shroom, as a new one if there is no key. Returns its key."""
        key = key or self._new_key(self.shroomiez, ".json")
        self.shroomiez[key] = shroom
        self._tell(self._shroom_file(key).save(shroom_files.shroom_json(shroom)))
        return key

    def keep_game(self, key: str | None, text: str) -> str:
        """Save a game's TOML, as a new game if there is no key. Returns its key."""
        key = key or self._new_key(self.games, ".toml")
        self.games[key] = text
        if not self._read_only and not self._write(self._folder / GAMES / key, text.encode()):
            self._unsaved = True
        return key

    def delete(self, key: str) -> None:
        """Move a Shroom's or a game's file to the bin, which is never emptied."""
        kind = GAMES if key in self.games else SHROOMIEZ
        self._deleted.append(
            (key, self.games.pop(key) if kind == GAMES else self.shroomiez.pop(key))
        )
        if not self._read_only:
            with contextlib.suppress(OSError):
                (self._folder / BIN).mkdir(exist_ok=True)
                (self._folder / kind / key).rename(_unused_path(self._folder / BIN / key))

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    def undelete(self) -> str:
        """Bring back what was deleted last. Returns its key."""
        key, thing = self._deleted.pop()
        return (
            self.keep_game(key, thing) if isinstance(thing, str) else self.keep_shroom(key, thing)
        )

    def bring_in(self, path: Path) -> str:
        """Import a file that was dropped on the window. Returns what to tell the player."""
        try:
            if path.suffix.lower() == ".toml":
                name, new = game_of(text := game_text(path)).name, text not in self.games.values()
                if new:
                    self.keep_game(None, text)
            else:
                shroom = shroom_files.open_shroom(path)
                name, new = shroom.name, shroom not in self.shroomiez.values()
                if new:
                    self.keep_shroom(None, shroom)
        except BadInputError as error:
            return say("replay.refused", file=path.name[-60:], cause=error)
        return say("workshop.imported" if new else "workshop.known", name=name)

    def export(self, title: str, suffix: str, data: bytes) -> Path | None:
        """Write a file to share, and never over an earlier one. Returns where it went."""
        path = _unused_path(self._folder / EXPORTS / f"{file_name(title)}{suffix}")
        return path if self._write(path, data) else None

    def last_report(self, key: str) -> PlaytestReport | None:
        """Load the report of a game's last finished playtest."""
        report, notice = self._report_file(key).load(PlaytestReport.read)
        self._tell(notice)
        return report

    def keep_report(self, key: str, report: PlaytestReport) -> None:
        self._tell(self._report_file(key).save(report.as_json()))

    def _files_in(self, kind: str, suffix: str) -> list[Path]:
        with contextlib.suppress(OSError):
            paths = (p for p in (self._folder / kind).iterdir() if p.suffix.lower() == suffix)
            return sorted(path for path in paths if ".damaged-" not in path.name)
        return []

    def _new_key(self, taken: dict[str, Shroom] | dict[str, str], suffix: str) -> str:
        stamp, gone = time.strftime("%Y-%m-%d-%H%M%S"), {key for key, _ in self._deleted}
        keys = (f"{stamp}-{number:02}{suffix}" for number in itertools.count(1))
        return next(key for key in keys if key not in taken and key not in gone)

    def _shroom_file(self, key: str) -> StoredFile:
        return self._stored(f"{SHROOMIEZ}/{key}", shroom_files.FORMAT, shroom_files.LARGEST_FILE)

    def _report_file(self, key: str) -> StoredFile:
        return self._stored(
            f"{GAMES}/{key}.test.json", playtest_reports.FORMAT, playtest_reports.LARGEST_FILE
        )

    def _stored(self, name: str, version: int, largest: int) -> StoredFile:
        """Return the same object each time, since it remembers if its file must be left alone."""
        file = StoredFile(self._folder / name, version, largest, read_only=self._read_only)
        return self._files.setdefault(name, file)

    def _write(self, path: Path, data: bytes) -> bool:
        try:
            write_whole(path, data)
        except OSError as error:
            self._tell(say("notice.unsaved", file=path.name, cause=error.strerror))
            return False
        return True


def _unused_path(path: Path) -> Path:
    others = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(p for p in itertools.chain([path], others) if not os.path.lexists(p))
