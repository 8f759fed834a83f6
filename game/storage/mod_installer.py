"""Copies a mod into the mods folder, turned off, and keeps any version that it replaces."""

import contextlib
import itertools
import os
from collections.abc import Collection
from pathlib import Path

from game.base.errors import BadInputError
from game.base.files import write_whole
from game.mods.archives import write_folder
from game.mods.files import is_one_file, read_mod, whole_mod
from game.mods.packing import contents_of, usual_file_name
from game.storage.mod_library import ModLibrary, ModListing
from resources.foreign_errors import system_cause
from resources.words import say

REPLACED = "replaced-mods"  # the folder of old versions, beside the mods folder


class ModInstaller:
    """Holds one mod's files as they were when it was read. It runs none of them."""

    def __init__(self, library: ModLibrary, path: Path) -> None:
        self._library = library
        self.mod = read_mod(whole_mod(path), downloaded=True)
        self._files = contents_of(self.mod)

    def older(self) -> list[ModListing]:
        """Find what the mods folder has under this mod's name, whether it is sound or broken."""
        return [it for it in self._library.own_listings() if _mod_name_of(it) == self.mod.name]

    def is_installed(self) -> bool:
        for listing in self.older():
            with contextlib.suppress(BadInputError):
                if listing.mod and contents_of(listing.mod) == self._files:
                    return True
        return False

    def install(self) -> Path | None:
        """Put the mod in place of any older one, and return the folder where that is kept."""
        folder, older = self._library.folder, [listing.path for listing in self.older()]
        target = _free_path(folder / usual_file_name(self.mod), but_for=older)
        # It is turned off before it is written, so that no crash can leave new code turned on.
        if not self._library.turn_off_for_good([*older, target]):
            raise BadInputError(say("mod_sharing.still_on"))
        kept = _free_path(folder.with_name(REPLACED) / self.mod.name)
        moved = []
        try:
            for path in older:
                kept.mkdir(parents=True, exist_ok=True)
                moved.append(path.rename(kept / path.name))
            self._write(target)
        except OSError as error:
            for path in moved:
                with contextlib.suppress(OSError):  # it is then still among the replaced mods
                    path.rename(folder / path.name)
            raise BadInputError(say("mod_sharing.unwritten", cause=system_cause(error))) from None
        finally:
            self._library.look_again_at([*older, target])
        return kept if older else None

    def _write(self, target: Path) -> None:
        if is_one_file(self.mod):
            write_whole(target, *self._files.values())
        else:
            write_folder(target, self._files)


def _mod_name_of(listing: ModListing) -> str:
    """A broken mod goes by the name in its fault. A file that is no mod has none."""
    if listing.passed_over:
        return ""
    return listing.fault.where.mod if listing.fault else listing.name


def _free_path(path: Path, but_for: Collection[Path] = ()) -> Path:
    """Number a name that is taken as a browser would, which does not change a mod's name."""
    numbered = (path.with_stem(f"{path.stem} ({number})") for number in itertools.count(2))
    paths = itertools.chain([path], numbered)
    return next(it for it in paths if it in but_for or not os.path.lexists(it))
