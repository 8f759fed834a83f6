"""Chooses a command's language from `--language`, the player's setting or the system, in turn."""

import argparse
import os

from components.mods import Mod
from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.base.files import home, read_at_most
from game.base.json_values import json_object, quoted
from game.base.system_language import system_languages
from resources.grammar import with_commas
from resources.language_codes import ENGLISH, best_match
from resources.phrase_files import shipped_codes
from resources.words import say, use_language

_WITH_ONLY_GIVEN_MODS = ("check", "referee", "simulate")


def choose_language(arguments: argparse.Namespace) -> None:
    """What another program reads is always English."""
    use_language(_stored_language(), *system_languages())
    if (asked := getattr(arguments, "language", None)) is not None:
        _refuse_unless_offered(asked, arguments)
        use_language(asked)
    if arguments.command == "referee" or getattr(arguments, "json", False):
        use_language(ENGLISH)


def _stored_language() -> str:
    """Only look: the window mends a damaged file, and says so in the language that is chosen."""
    path = home() / "settings.json"
    if not os.path.isfile(path):  # noqa: PTH113 - it never raises
        return ""
    from game.storage.settings_file import LARGEST_FILE  # a first launch does without this

    try:
        with collected_warnings():
            stored = json_object(read_at_most(path, LARGEST_FILE), LARGEST_FILE)
    except BadInputError:
        return ""
    return str(stored.get("language", ""))


def _refuse_unless_offered(asked: str, arguments: argparse.Namespace) -> None:
    if best_match([asked], shipped_codes()):
        return
    # Most starts do without these imports.
    from game.cli.modding import complain_of_unused_files
    from game.mods.translations import added_languages

    mods = _mods_to_start(arguments)
    offered = sorted(set(shipped_codes()).union(*map(added_languages, mods)))
    if not best_match([asked], offered):
        complain_of_unused_files(mods)  # the language's own file may be one of them
        for mod in _installed_mods(arguments):
            if best_match([asked], added_languages(mod)):
                words = say("translation.not_running", code=quoted(asked), name=mod.name)
                raise BadInputError(words)
        codes = with_commas(offered)
        raise BadInputError(say("language.unknown", code=quoted(asked), codes=codes))


def _mods_to_start(arguments: argparse.Namespace) -> list[Mod]:
    """Read the mods that the command will start. None of their code is run."""
    from game.cli.modding import given_paths, players_library  # most starts do without this
    from game.mods.files import read_mod

    if arguments.safe_mode:
        return []
    with collected_warnings():  # they are given when the mods start
        mods = [read_mod(path) for path in given_paths(arguments)]
        if arguments.command not in _WITH_ONLY_GIVEN_MODS:
            library = players_library(arguments)
            library.scan()
            mods += (it.mod for it in library.listings if it.mod and library.is_on(it))
    return mods


def _installed_mods(arguments: argparse.Namespace) -> list[Mod]:
    """Read the mods that `--mod` could name, whether they are on or off."""
    from game.cli.modding import players_library  # most starts do without this

    if arguments.safe_mode:
        return []
    with collected_warnings():
        library = players_library(arguments)
        library.scan()
    return [it.mod for it in library.listings if it.mod]
