"""Chooses a command's language from `--language`, the player's setting or the system, in turn."""

import argparse
import os

from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.base.files import home, read_at_most
from game.base.json_values import json_object, quoted
from game.base.system_language import system_languages
from resources.grammar import with_commas
from resources.language_codes import ENGLISH, best_match
from resources.phrase_files import shipped_codes
from resources.words import say, use_language

_LARGEST_SETTINGS = 1_000_000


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
    try:
        with collected_warnings():
            stored = json_object(read_at_most(path, _LARGEST_SETTINGS), _LARGEST_SETTINGS)
    except BadInputError:
        return ""
    return str(stored.get("language", ""))


def _refuse_unless_offered(asked: str, arguments: argparse.Namespace) -> None:
    if best_match([asked], shipped_codes()):
        return
    offered = sorted({*shipped_codes()})
    if not best_match([asked], offered):
        codes = with_commas(offered)
        raise BadInputError(say("language.unknown", code=quoted(asked), codes=codes))
