"""Finds every mod that a player has, and remembers which of them they have turned on."""

import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from components.mods import Mod
from game.base.mod_entries import telling_of_entries
from game.base.mod_errors import ModError, ModStuckError, Where
from game.base.running_mods import running
from game.mods import starting
from game.mods.declared_settings import as_declared, with_values
from game.mods.file_names import entries_of, is_conflict_copy, is_folder, is_for_people, original_of
from game.mods.files import MANIFEST, NotAModError, read_mod
from game.mods.passed_over import copy_remedy
from game.storage.mod_settings_file import ModSettingsFile
from game.storage.player_folder import PlayerFolder
from game.storage.starting_note import NOTE, starting_note
from game.storage.stored_file import StoredFile
from resources.grammar import with_commas
from resources.words import say

FORMAT = 1
LARGEST_FILE = 100_000
OWN, SHIPPED, GIVEN = "own", "shipped", "given"
_AS_DATA = "data/"  # this starts the key of a mod that was turned on with no warning


def shipped_folder() -> Path:
    """Return the folder of the mods that ship beside the program, or inside a Mac's app."""
    if not getattr(sys, "frozen", False):
        return Path(__file__).parents[2] / "mods"
    beside = Path(sys.executable).resolve().parent
    in_an_app = beside.parts[-2:] == ("Contents", "MacOS")
    return (beside.with_name("Resources") if in_an_app else beside) / "mods"


@dataclass(slots=True)
class ModListing:
    """Describes one mod that was found, with its fault if it cannot be read or run."""

    path: Path
    source: str
    mod: Mod | None = None
    fault: ModError | None = None

    @property
    def key(self) -> str:
        """This names it in `mods.json`, so turning it on never turns on another of its name."""
        return f"{self.source}/{self.path.name}"

    @property
    def is_only_data(self) -> bool:
        return self.mod is not None and not self.mod.code

    @property
    def keys(self) -> set[str]:
        """Any of these turns it on. A mod that gains code is off until the player trusts it."""
        return {self.key} if self.mod and self.mod.code else {self.key, _AS_DATA + self.key}

    @property
    def name(self) -> str:
        return self.mod.name if self.mod else self.path.name

    @property
    def passed_over(self) -> bool:
        return isinstance(self.fault, NotAModError)


class ModLibrary:
    """Lists a player's mods, turns them on and off, and starts those that are on."""

    def __init__(self, home: Path, given: Sequence[Path] = (), *, safe: bool = False) -> None:
        """The `given` ones run without being turned on. If it is `safe`, none runs."""
        self.folder, self.safe, self._given = home / "mods", safe, given
        self._file = StoredFile(home / "mods.json", FORMAT, LARGEST_FILE)
        self._enabled: set[str] = set()
        self.notice = self._load()
        self.notice = self._turn_off_what_never_started() or self.notice
        self.listings: list[ModListing] = []
        self._settings = ModSettingsFile(home)
        self.notice = self.notice or self._settings.notice
        self._for_this_run: dict[str, dict[str, object]] = {}  # settings, from `--set`
        self._stopped: dict[Mod, ModError] = {}  # those that were turned off for looping
        self._just_scanned = False
        self._early_faults: list[ModError] | None = None  # from `start_early`, for `start`

    def keep_in(self, folder: PlayerFolder) -> None:
        """Store the list through the window's own folder, with its lock and its retries."""
        if self._file.path.parent == folder.path:
            self._file = StoredFile(self._file.path, FORMAT, LARGEST_FILE, folder=folder)
            self._settings = ModSettingsFile(folder.path, folder)
            self.notice = self._load() or self._settings.notice or self.notice

    def is_on(self, listing: ModListing) -> bool:
        return listing.source == GIVEN or bool(listing.keys & self._enabled)

    def is_running(self, listing: ModListing) -> bool:
        return listing.mod is not None and with_values(listing.mod, {}) in as_declared(running())

    def switch(self, listing: ModListing, *, keep: bool = True) -> str | None:
        """Turn a mod on or off from the next `start`. Return a notice if saving that failed."""
        self._just_scanned, self._early_faults = False, None
        was_on = bool(listing.keys & self._enabled)
        if self._file.changed:  # as by `sporefield mods enable`
            self._load()
        if was_on:
            self._enabled -= {listing.key, _AS_DATA + listing.key}
        else:  # two versions of one mod cannot run together, so this one takes over
            self._enabled -= {k for it in self.listings if it.name == listing.name for k in it.keys}
            self._enabled.add(_AS_DATA * listing.is_only_data + listing.key)
        if listing.source == GIVEN:
            self._given = [path for path in self._given if path != listing.path]
            self._enabled -= listing.keys
        return self._file.save({"enabled": sorted(self._enabled)}) if keep else None

    def turn_off_for_good(self, paths: Sequence[Path]) -> bool:
        """Have whatever is at these places in the mods folder be off. Say whether that is saved."""
        keys = {key for path in paths for key in ModListing(path, OWN).keys}
        self._given = [path for path in self._given if not _is_within(path, paths)]
        if self._file.changed:
            self._load()
        if keys & self._enabled:
            self._enabled -= keys
            self._file.save({"enabled": sorted(self._enabled)})
        return not keys & ModLibrary(self.folder.parent)._enabled

    def own_listings(self) -> list[ModListing]:
        """Read what the mods folder holds now, leaving the list as it is."""
        return [_listing(path, OWN) for path in _mods_in(self.folder)]

    def look_again_at(self, paths: Sequence[Path]) -> None:
        """Read these places in the mods folder again. Other mods keep the faults they met."""
        if not self.listings:
            self.scan()
        self._just_scanned, self._early_faults = False, None
        others = [it for it in self.listings if not _is_within(it.path, paths)]
        fresh = [_listing(path, OWN) for path in _mods_in(self.folder) if path in paths]
        order = (GIVEN, OWN, SHIPPED).index
        self.listings = sorted(
            others + fresh, key=lambda it: (order(it.source), it.path.name.lower())
        )
        self._apply_settings()

    def change_settings(
        self, mod: Mod, values: Mapping[str, object], *, keep: bool = True
    ) -> str | None:
        """Change some of a mod's settings from the next `start`. Return any notice from saving."""
        before = self._for_this_run.get(mod.name, {})
        kept = {key: value for key, value in before.items() if key not in values}
        self._for_this_run[mod.name] = kept if keep else {**kept, **values}
        notice = self._settings.change(mod, values) if keep else None
        self._early_faults = None
        self._apply_settings()
        return notice

    def _apply_settings(self) -> None:
        for listing in self.listings:
            if (mod := listing.mod) and mod.settings:
                values = {**self._settings.values_for(mod), **self._for_this_run.get(mod.name, {})}
                listing.mod = with_values(mod, values)

    def scan(self) -> None:
        """Read every mod from the disk, running none."""
        given = [_listing(path, GIVEN) for path in self._given]
        taken = {listing.name for listing in given}
        places = ((self.folder, OWN), (shipped_folder(), SHIPPED))
        found = (_listing(path, source) for folder, source in places for path in _mods_in(folder))
        self.listings = given + [listing for listing in found if listing.name not in taken]
        self._apply_settings()
        for listing in self.listings:  # the reason stays until the mod's files change
            if listing.mod in self._stopped and not self.is_on(listing):
                listing.fault = self._stopped[listing.mod]
        self._just_scanned, self._early_faults = True, None

    def start(self) -> list[ModError]:
        """Run the mods that are on, and return what is wrong with any of them.

        They are read from the disk again, unless `scan` was the last thing to be done.
        """
        if self._early_faults is not None:
            faults_found, self._early_faults = self._early_faults, None
            return faults_found
        if not self._just_scanned and (self._given or self._enabled or self.listings):
            self.scan()
        self._just_scanned = False
        wanted = [listing for listing in self.listings if self.is_on(listing) and not self.safe]
        faults = self._start_noting(wanted)
        for listing in wanted:
            listing.fault = faults.get(listing.mod) if listing.mod else listing.fault
            if listing.mod and isinstance(listing.fault, ModStuckError):
                self._stopped[listing.mod] = listing.fault
                self._turn_off(listing.key)
        return [listing.fault for listing in wanted if listing.fault]

    def start_early(self) -> list[ModError]:
        """Start the mods ahead of the window, whose own `start` then only reports their faults."""
        self._early_faults = self.start()
        return self._early_faults

    def named(self, name: str) -> ModListing | None:
        """Find a mod by its name. One that is on comes first, and then the player's own."""
        if not self.listings:
            self.scan()
        found = [it for it in self.listings if name.strip().lower() == it.name.lower()]
        return max(found, key=self.is_on, default=None)

    def _start_noting(self, wanted: Sequence[ModListing]) -> dict[Mod, ModError]:
        """Start some mods, and leave word on the disk of which one is starting."""
        keys = {listing.mod: listing.key for listing in wanted if listing.mod}
        if not any(map(self._is_enabled, keys.values())):
            return starting.start(keys, dressed=True)
        with (
            starting_note(self.folder.parent) as note,
            telling_of_entries(lambda mods: note.write([keys[it] for it in mods if it in keys])),
        ):
            return starting.start(keys, dressed=True)

    def _turn_off_what_never_started(self) -> str | None:
        """Turn off the mod that an earlier launch was killed in, and return a notice of that."""
        if not os.path.lexists(self.folder.parent / NOTE):
            return None
        with starting_note(self.folder.parent) as note:
            keys = [key for key in note.left_behind() if self._is_enabled(key)]
            for key in keys:
                self._turn_off(key)
        names = with_commas(key.partition("/")[2] for key in keys)
        return say("mod_stops.killed", count=len(keys), names=names) if keys else None

    def _is_enabled(self, key: str) -> bool:
        return key in self._enabled or _AS_DATA + key in self._enabled

    def _turn_off(self, key: str) -> None:
        if self._file.changed:
            self._load()
        if self._is_enabled(key):
            self._enabled -= {key, _AS_DATA + key}
            self._file.save({"enabled": sorted(self._enabled)})

    def _load(self) -> str | None:
        enabled, notice = self._file.load(_read_enabled)
        self._enabled = enabled or set()
        return notice


def _read_enabled(stored: dict[str, Any]) -> set[str]:
    from game.storage.enabled_mods import read_enabled  # it imports msgspec

    return read_enabled(stored)


def _listing(path: Path, source: str) -> ModListing:
    if source != GIVEN and (reason := _why_stray(path)):
        return ModListing(path, source, fault=NotAModError(Where(path.name, str(path)), reason))
    try:
        return ModListing(path, source, read_mod(path))
    except ModError as error:
        return ModListing(path, source, fault=error)


def _why_stray(path: Path) -> str | None:
    """Explain a file that would be read as a mod if it were anywhere but in the mods folder."""
    if path.name.lower() == MANIFEST:
        return say("mod_error.stray_manifest")
    original = original_of(path) if is_conflict_copy(path) else None
    return copy_remedy(path, original) if original else None


def _is_within(path: Path, places: Sequence[Path]) -> bool:
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(os.path.realpath(place)) for place in places)


def _mods_in(folder: Path) -> list[Path]:
    """List all that may have been meant as a mod, so that the rest can be named as passed over."""
    paths = (path for path in entries_of(folder) if not path.name.startswith("__"))
    return [path for path in paths if is_folder(path) or not is_for_people(path.name)]
