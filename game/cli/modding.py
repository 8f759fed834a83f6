"""Finds and starts the mods that a command runs with."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from components.mods import Mods
from game.base.files import home
from game.base.running_mods import running
from game.mods import starting
from game.mods.files import manifest_of, read_mod
from game.storage.mod_library import ModLibrary


def _library(given: Sequence[Path] = (), *, safe: bool = False) -> ModLibrary:
    """Open the library, and print any notice about its list, as no window may follow to show it."""
    library = ModLibrary(home(), given, safe=safe)
    if library.notice:
        print(f"sporefield: {library.notice}", file=sys.stderr)
    return library


def given_paths(arguments: argparse.Namespace) -> list[Path]:
    """Find each `--mod`, which is a path or the name of a mod that the player has."""
    asked = (*getattr(arguments, "mods", ()), *getattr(arguments, "more_mods", ()))
    return list(dict.fromkeys(map(mod_path, asked)))


def mod_path(asked: str) -> Path:
    if os.path.isfile(asked) and manifest_of(Path(asked).parent):  # noqa: PTH113 - it never raises
        return Path(asked).parent  # a file of a folder mod stands for all of it
    listing = None if os.path.lexists(asked) else _library().named(asked)
    return listing.path if listing else Path(asked)


def start_given(arguments: argparse.Namespace) -> Mods:
    """Start only the mods on the command line, so that results never depend on a setting."""
    paths = [] if getattr(arguments, "safe_mode", False) else given_paths(arguments)
    for fault in starting.start(map(read_mod, paths)).values():
        raise fault
    return running()


def players_library(arguments: argparse.Namespace) -> ModLibrary:
    """Open the player's library, with the mods on the command line added to it."""
    paths = given_paths(arguments)
    for path in paths:
        if not os.path.lexists(path):
            read_mod(path)  # this raises the usual error for a missing mod
    return _library(paths, safe=getattr(arguments, "safe_mode", False))


def start_players_mods(arguments: argparse.Namespace) -> ModLibrary:
    """Start the player's own mods and those on the command line, and print any faults."""
    library = players_library(arguments)
    for fault in library.start_early():
        print(f"sporefield: {fault}", file=sys.stderr)
    return library
