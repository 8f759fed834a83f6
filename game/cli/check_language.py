"""The part of `sporefield check` that reads languages: a folder of one, or those in a mod."""

import os
from collections.abc import Iterable
from pathlib import Path

from components.mods import LanguageFile, Mod
from game.base.errors import BadInputError
from game.base.file_warnings import warn
from game.conformance.language import LanguageCheck, LanguageFault
from game.mods.file_names import entries_of
from game.mods.files import manifest_of
from game.mods.language_files import LANGUAGE_HOMES, code_of_folder, is_only_a_language, phrases_in
from game.mods.phrase_rules import originals
from game.mods.source_text import text_of
from game.mods.translations import holds_own_words
from resources.grammar import numeral
from resources.language_codes import wider_codes
from resources.phrase_files import shipped_codes
from resources.words import say


def language_folder(path: Path) -> Path | None:
    """Return the folder of the language that a path names, or that it is a file of."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - a link's own name is the code
    folder = whole.parent if path.suffix.lower() == ".toml" else whole
    is_in_its_home = folder.parent.name.lower() in LANGUAGE_HOMES and code_of_folder(folder.name)
    is_one = is_only_a_language(folder) or (is_in_its_home and _files_of(folder))
    if not (is_one and whole.exists()) or manifest_of(folder) or _is_a_game(whole):
        return None
    return folder


def _is_a_game(path: Path) -> bool:
    """A table game may be called `language.toml`, or lie in a folder like `text/new`."""
    try:
        return isinstance(phrases_in(text_of(path)).get("rules"), list)
    except ValueError:
        return False


def check_language(folder: Path) -> str:
    """Warn of what is odd or missing, and raise with every mistake. Returns what was checked."""
    code = code_of_folder(folder.name)
    if not code:
        warn(say("translation.no_code"))
    files = [LanguageFile(code, path.name, _text(path)) for path in _files_of(folder)]
    check = LanguageCheck(code, files)
    only_own_words = all(map(holds_own_words, files))
    _report(folder, [*check.faults, *(() if only_own_words else check.missing_keys())])
    done, all_ = numeral(check.translated), numeral(len(originals()))
    return say("translation.checked", code=code or folder.name, done=done, all=all_)


def check_languages_of(mod: Mod) -> None:
    """A mod may change a few phrases of a language that ships, so nothing is missing from that."""
    faults: list[LanguageFault] = []
    for code in dict.fromkeys(file.code for file in mod.languages):
        check = LanguageCheck(code, [file for file in mod.languages if file.code == code])
        faults += (*check.faults, *check.keys_kept_from_mods())
        if check.translated and wider_codes(code)[-1] not in shipped_codes():
            faults += (it._replace(words=f"{code}/{it.words}") for it in check.missing_keys())
    _report(mod.name, faults)


def _files_of(folder: Path) -> list[Path]:
    return [it for it in entries_of(folder) if it.suffix.lower() == ".toml" and it.is_file()]


def _text(path: Path) -> str:
    try:
        return text_of(path)
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def _report(subject: Path | str, faults: Iterable[LanguageFault]) -> None:
    mistakes = []
    for fault in faults:
        if fault.is_mistake:
            mistakes.append(fault.words)
        else:
            warn(fault.words)
    if mistakes:
        heading = say("translation.mistakes", subject=subject, count=len(mistakes))
        raise BadInputError("\n  ".join((heading, *mistakes)))
