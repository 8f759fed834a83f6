"""`sporefield mods` lists mods, turns them on and off, and makes or packs one."""

import argparse
import os
import shlex
from pathlib import Path

from game.base.errors import BadInputError
from game.base.files import write_whole
from game.base.json_values import quoted
from game.cli.mod_lookups import find_built_ins, set_values
from game.cli.modding import complain_of_unused_files, mod_path, players_library, unused_files
from game.mods.file_names import is_folder
from game.mods.files import read_mod
from game.mods.packing import zipped
from game.mods.starter import new_mod
from game.mods.translations import mod_about, trust_warning
from game.storage.mod_library import ModLibrary
from resources.foreign_errors import system_cause
from resources.words import say


def _list(library: ModLibrary) -> None:
    library.scan()
    library.start()
    print(say("command.mods_folder", folder=library.folder))
    for listing in library.listings:
        mod = listing.mod
        version = mod.version if mod else ""
        state = "on" if library.is_on(listing) else "off"
        if listing.fault:
            state = "skipped" if listing.passed_over else "broken"
        word = say(f"command.state.{state}")
        print(f"  {listing.name:<16} {version:<8} {word:<7} {listing.path}")
        if fault := listing.fault:
            print(f"      {fault.where}: {fault.cause}")
        elif mod and mod.about:
            print(f"      {mod_about(mod)}")
        for line in unused_files(mod) if mod else ():
            print(f"      {line}")


def _turn(library: ModLibrary, name: str, on: bool) -> None:
    listing = library.named(name)
    listing = listing or next((it for it in library.listings if it.path.name == name), None)
    if listing is None and on and os.path.lexists(name):
        command = f"sporefield --mod {shlex.quote(name)}"
        raise BadInputError(
            say("command.mod_elsewhere", name=name, folder=library.folder, command=command)
        )
    if listing is None:
        raise BadInputError(say("command.unknown_mod", value=quoted(name)))
    if library.is_on(listing) != on and (notice := library.switch(listing)):
        raise BadInputError(notice)
    warning = say("mod_data.safe") if listing.is_only_data else trust_warning()
    print(
        say("command.turned_on", name=listing.name, warning=warning)
        if on
        else say("command.turned_off", name=listing.name)
    )


def _pack(asked: str, out: Path | None) -> None:
    mod = read_mod(mod_path(asked))
    complain_of_unused_files([mod])
    usual = f"{mod.name}-{mod.version}.zip"
    path = out / usual if out and is_folder(out) else out or Path(usual)
    if path.suffix.lower() != ".zip":  # so that a slip cannot overwrite one of the mod's files
        raise BadInputError(say("command.zip_ending", file=path))
    try:
        write_whole(path, zipped(mod))
    except OSError as error:
        raise BadInputError(
            say("command.not_written", file=path, cause=system_cause(error))
        ) from None
    print(say("command.packed", name=mod.name, version=mod.version, file=path))


def run(arguments: argparse.Namespace) -> int:
    if arguments.job == "new":
        name, path = new_mod(arguments.path), shlex.quote(str(arguments.path))
        play, check = f"sporefield --mod {path}", f"sporefield check {path}"
        print(say("command.made", name=name, play=play, check=check))
    elif arguments.job == "pack":
        _pack(arguments.path, arguments.out)
    elif arguments.job == "set":
        set_values(players_library(arguments), arguments.name, arguments.values)
    elif arguments.job == "find":
        find_built_ins(arguments.word)
    elif arguments.job in ("enable", "disable"):
        _turn(players_library(arguments), arguments.name, arguments.job == "enable")
    else:
        _list(players_library(arguments))
    return 0
