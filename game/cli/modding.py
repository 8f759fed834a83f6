"""Finds and starts the mods that a command runs with."""

import argparse
import errno
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from components.mods import Mod, Mods
from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.base.files import home
from game.base.running_mods import running
from game.cli.output import complain
from game.mods import starting
from game.mods.declared_settings import read_assignments, with_values
from game.mods.files import read_mod, whole_mod
from game.storage.mod_library import GIVEN, ModLibrary
from resources.foreign_errors import system_cause
from resources.words import say


def _library(given: Sequence[Path] = (), *, safe: bool = False) -> ModLibrary:
    """Open the library, and print any notice about its list, as no window may follow to show it."""
    library = ModLibrary(home(), given, safe=safe)
    if library.notice:
        complain(f"sporefield: {library.notice}")
    return library


def given_paths(arguments: argparse.Namespace) -> list[Path]:
    """Find each `--mod`, which is a path or the name of a mod that the player has."""
    asked = (*getattr(arguments, "mods", ()), *getattr(arguments, "more_mods", ()))
    return list(dict.fromkeys(map(mod_path, asked)))


def mod_path(asked: str) -> Path:
    return whole_mod(Path(asked)) if os.path.lexists(asked) else mod_named(asked) or Path(asked)


def mod_named(name: str) -> Path | None:
    """Find the player's mod of that name, for a word that is not the path of any file."""
    try:
        Path(name).lstat()
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.EINVAL):  # Windows refuses some letters
            raise BadInputError(f"{name}: {system_cause(error)}") from None
    with collected_warnings():  # every mod is read, and the others' mistakes do not matter here
        listing = _library().named(name)
    return listing.path if listing else None


def unused_files(mod: Mod) -> list[str]:
    return [say("mod_error.passed_over", file=file, reason=reason) for file, reason in mod.unused]


def complain_of_unused_files(mods: Iterable[Mod]) -> None:
    for mod in mods:
        for line in unused_files(mod):
            complain(say("command.in_mod", name=mod.name, line=line))


def _assignments(arguments: argparse.Namespace) -> list[str]:
    if getattr(arguments, "safe_mode", False):
        return []
    return [*getattr(arguments, "mods_set", ()), *getattr(arguments, "more_mods_set", ())]


def read_as_set(paths: Iterable[Path], arguments: argparse.Namespace) -> list[Mod]:
    """Read mods, with the values of each `--set` and otherwise with their defaults."""
    mods = [read_mod(path) for path in paths]
    chosen = read_assignments(_assignments(arguments), mods)
    return [with_values(mod, chosen.get(mod.name, {})) for mod in mods]


def start_given(arguments: argparse.Namespace) -> Mods:
    """Start only the mods on the command line, so that results never depend on a setting."""
    paths = [] if getattr(arguments, "safe_mode", False) else given_paths(arguments)
    mods = read_as_set(paths, arguments)
    complain_of_unused_files(mods)
    for fault in starting.start(mods).values():
        raise fault
    return running()


def players_library(arguments: argparse.Namespace) -> ModLibrary:
    """Open the player's library, with the mods on the command line added to it."""
    paths = given_paths(arguments)
    for path in paths:
        if not os.path.lexists(path):
            read_mod(path)  # this raises the usual error for a missing mod
    library = _library(paths, safe=getattr(arguments, "safe_mode", False))
    if assignments := _assignments(arguments):
        with collected_warnings():
            library.scan()
        mods = {it.name: it.mod for it in library.listings if it.mod and library.is_on(it)}
        for name, values in read_assignments(assignments, mods.values()).items():
            library.change_settings(mods[name], values, keep=False)
    return library


def start_players_mods(arguments: argparse.Namespace) -> ModLibrary:
    """Start the player's own mods and those on the command line, and print any faults."""
    library = players_library(arguments)
    with collected_warnings():  # those of the player's mods are not about the command's file
        faults = library.start_early()
    complain_of_unused_files(it.mod for it in library.listings if it.mod and it.source == GIVEN)
    for fault in faults:
        complain(f"sporefield: {fault}")
    return library
