"""Keeps what a player has made in their folder. It never raises, and it never loses a file."""

import itertools
import re
import time
import unicodedata
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from components.table.pieces import Shroom
from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.base.files import decoded
from game.base.json_values import expect
from game.formats import playtest_reports, shroom_files
from game.formats.known_files import shroom_in
from game.formats.playtest_reports import PlaytestReport
from game.formats.recognising import FileKind, KnownFile, recognise, wrong_kind
from game.formats.table.game_boxes import GameBox, read_box
from game.formats.table.games import LARGEST_FILE, game_of
from game.session.table.shipped_words import game_name
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile, warning_notice
from game.storage.undo_files import UndoFile
from game.storage.undo_history import UndoHistory
from resources.words import say

T = TypeVar("T")

GAMES, SHROOMIEZ, EXPORTS, BIN = "games", "shroomiez", "exports", "deleted"
# A damaged file that was set aside, or this version's copy of a newer version's file.
_NOT_LISTED = re.compile(r"\.damaged-|\.v\d+\.json$")


def file_name(title: str) -> str:
    """Name an export with letters and digits only, and never as Windows names a device."""
    letters = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", title)).strip("-")[:40]
    return f"sporefield-{letters}".rstrip("-")


class CreationStore:
    """Loads, saves, deletes, imports and exports home-made Shroomiez and games.

    Each one's key is its file's name, which is never made from anything that a player typed.
    """

    def __init__(
        self,
        folder: Path,
        tell: Callable[[str | None], None],
        *,
        read_only: bool = False,
        folder_store: PlayerFolder | None = None,
    ) -> None:
        """`tell` is given a notice for the player whenever a file cannot be read or written."""
        self._folder = folder_store or PlayerFolder(folder, read_only=read_only)
        self._tell = tell
        self._files: dict[str, StoredFile] = {}
        self._histories: dict[str, UndoHistory[Any]] = {}
        self._deleted: list[tuple[str, str]] = []  # each file's name, and its name in the bin
        self.faults: dict[str, str] = {}  # games that cannot be opened, and why

    @cached_property
    def shroomiez(self) -> dict[str, Shroom]:
        """This holds each Shroom by its key."""
        return self._scan_shroomiez({})

    @cached_property
    def games(self) -> dict[str, str]:
        """This holds each game's TOML by its key. One that cannot be read is in `faults`."""
        return self._scan_games()

    def look_again(self) -> None:
        """Find the files that have come, gone or been edited by hand, or lost a mod's words."""
        self.games = self._scan_games()
        if "shroomiez" in vars(self):
            self.shroomiez = self._scan_shroomiez(self.shroomiez)

    def keep_shroom(self, key: str | None, shroom: Shroom) -> str:
        """Save a Shroom, as a new one if there is no key. Returns its key."""
        key = key or self.new_key(".json")
        self.shroomiez[key] = shroom
        self._tell(self._shroom_file(key).save(shroom_files.shroom_json(shroom)))
        return key

    def keep_game(self, key: str | None, text: str) -> str:
        """Save a game's TOML, as a new game if there is no key. Returns its key."""
        key = key or self.new_key(".toml")
        self.games[key] = text
        self._tell(self._folder.write(f"{GAMES}/{key}", text.encode(), LARGEST_FILE))
        return key

    def new_key(self, suffix: str) -> str:
        """Name a new Shroom's `.json` file, or a new game's `.toml` file."""
        stamp, kind = time.strftime("%Y-%m-%d-%H%M%S"), GAMES if suffix == ".toml" else SHROOMIEZ
        taken = {*self._histories, *(PurePosixPath(name).name for name, _ in self._deleted)}
        keys = (f"{stamp}-{number:02}{suffix}" for number in itertools.count(1))
        return next(
            it for it in keys if it not in taken and not self._folder.exists(f"{kind}/{it}")
        )

    def shroom_history(self, key: str, first: Shroom) -> UndoHistory[Shroom]:
        """Open a Shroom for editing. If there is none with that key yet, it starts as `first`."""
        file = UndoFile(self._folder, key, shroom_files.shroom_json, shroom_files.read_shroom)
        return self._history(key, self.shroomiez.get(key, first), self.keep_shroom, file)

    def game_history(self, key: str, first: str | None = None) -> UndoHistory[str]:
        """Open a game for editing. One that has no file yet starts as `first`."""
        file = UndoFile(self._folder, key, str, partial(expect, kind=str, where="a game"))
        history = self._history(key, first or self.games[key], self.keep_game, file)
        history.usable = _is_playable
        return history

    def delete(self, key: str) -> None:
        """Move a Shroom's or a game's file to the bin, which is never emptied."""
        kind = GAMES if key in self.games or key in self.faults else SHROOMIEZ
        name, in_bin = f"{kind}/{key}", self._folder.free_name(f"{BIN}/{key}")
        if self._folder.move(name, in_bin):
            self._deleted.append((name, in_bin))
            for found in (self.games, self.faults) if kind == GAMES else (self.shroomiez,):
                found.pop(key, None)
        else:
            self._tell(say("notice.not_deleted", file=key))

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    def undelete(self) -> str:
        """Bring back what was deleted last. Returns its key."""
        name, in_bin = self._deleted.pop()
        name = self._folder.free_name(name)
        self._folder.move(in_bin, name)
        self.look_again()
        return PurePosixPath(name).name

    def bring_in(self, path: Path) -> str:
        """Import a game, a Shroom or a card. Returns what to tell the player."""
        try:
            with collected_warnings() as warnings:
                told = self.add(recognise(path))
        except BadInputError as error:
            return say("replay.refused", file=path.name[-60:], cause=error)
        return "\n".join(filter(None, (told, warning_notice(path.name[-60:], warnings))))

    def add(self, file: KnownFile) -> str:
        """Like `bring_in`, but any refusal is raised as `BadInputError`."""
        if file.kind is FileKind.GAME:
            return self.add_box(GameBox(decoded(file.data)))
        if file.kind is FileKind.GAME_BOX:
            return self.add_box(read_box(file.data))
        if file.kind not in (FileKind.SHROOM, FileKind.CARD):
            raise wrong_kind(file.kind)
        shroom = shroom_in(file)
        new = self._add_shroom(shroom)
        return say("workshop.imported" if new else "workshop.known", name=shroom.name)

    def add_box(self, box: GameBox) -> str:
        """Add a game and its Shroomiez, but none that is here already. Returns what to say."""
        name, new = game_name(game_of(box.text)), box.text not in self.games.values()
        if new:
            self.keep_game(None, box.text)
        if count := sum(map(self._add_shroom, box.shroomiez)):
            return say("sharing.added" if new else "sharing.only_shroomiez", name=name, count=count)
        return say("workshop.imported" if new else "workshop.known", name=name)

    def export(self, title: str, suffix: str, data: bytes) -> Path | None:
        """Write a file to share, and never over an earlier one. Returns where it went."""
        name, notice = self._folder.add(f"{EXPORTS}/{file_name(title)}{suffix}", data)
        self._tell(notice)
        return None if name in self._folder.unsaved else self._folder.path / name

    def last_report(self, key: str) -> PlaytestReport | None:
        """Load the report of a game's last finished playtest."""
        report, notice = self._report_file(key).load(PlaytestReport.read)
        self._tell(notice)
        return report

    def keep_report(self, key: str, report: PlaytestReport) -> None:
        self._tell(self._report_file(key).save(report.as_json()))

    def _add_shroom(self, shroom: Shroom) -> bool:
        """Returns whether it is new here."""
        if new := shroom not in self.shroomiez.values():
            self.keep_shroom(None, shroom)
        return new

    def _history(
        self, key: str, now: T, keep: Callable[[str, T], object], file: UndoFile[T]
    ) -> UndoHistory[T]:
        def save(state: T) -> None:
            # The undo file comes first and holds every state, so a kill in between loses none.
            self._tell(file.save(self._histories[key]))
            keep(key, state)

        if key not in self._histories:
            self._histories[key] = UndoHistory(now, save)
            self._tell(file.restore(self._histories[key]))
        return self._histories[key]

    def _take_in(self, key: str, state: object) -> None:
        """An edit by hand becomes a step like any other, so that the editor goes on from it."""
        if key in self._histories:
            self._histories[key].adopt(state)

    def _scan_shroomiez(self, before: dict[str, Shroom]) -> dict[str, Shroom]:
        found = {}
        for card in self._keys(SHROOMIEZ, ".png"):
            self._tell(say("notice.card_in_folder", file=card))
        for key in self._keys(SHROOMIEZ, ".json"):
            file, shroom = self._shroom_file(key), before.get(key)
            if shroom is None or file.changed:
                shroom, notice = file.load(shroom_files.read_shroom)
                self._tell(notice)
            if shroom is not None:
                found[key] = shroom
                self._take_in(key, shroom)
        return found

    def _scan_games(self) -> dict[str, str]:
        found, self.faults = {}, {}
        for key in self._keys(GAMES, ".toml"):
            name = f"{GAMES}/{key}"
            try:
                with collected_warnings() as warnings:
                    game_of(text := decoded(self._folder.read(name, LARGEST_FILE) or b""))
            except BadInputError as error:
                self.faults[key] = str(error)
                self._folder.forget(name)
            else:
                found[key] = text
                self._take_in(key, text)
                self._tell(warning_notice(name, warnings))
        return found

    def _keys(self, kind: str, suffix: str) -> list[str]:
        keys = (PurePosixPath(name).name for name in self._folder.names_in(kind, suffix))
        return [key for key in keys if not _NOT_LISTED.search(key)]

    def _shroom_file(self, key: str) -> StoredFile:
        return self._stored(f"{SHROOMIEZ}/{key}", shroom_files.FORMAT, shroom_files.LARGEST_FILE)

    def _report_file(self, key: str) -> StoredFile:
        name = f"{GAMES}/{key}.test.json"
        return self._stored(name, playtest_reports.FORMAT, playtest_reports.LARGEST_FILE)

    def _stored(self, name: str, version: int, largest: int) -> StoredFile:
        """Return the same object each time, since it remembers if the file is a newer version's."""
        if name not in self._files:
            path = self._folder.path / name
            self._files[name] = StoredFile(path, version, largest, folder=self._folder)
        return self._files[name]


def _is_playable(text: str) -> bool:
    """An earlier state of a game may use the words of a mod that is now off."""
    try:
        game_of(text)
    except BadInputError:
        return False
    return True
