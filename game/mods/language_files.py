"""Knows where a mod keeps its languages, and reads their files.

They are in `languages/CODE`. A language's folder is also a mod by itself, under its code.
"""

from functools import lru_cache
from pathlib import Path

from game.mods.file_names import entries_of, undecorated
from game.mods.manifest import ManifestError, read_toml
from resources.language_codes import tidy_code
from resources.phrase_files import NAMING_FILE, flattened
from resources.words import say

LANGUAGE_HOMES = ("languages", "text")  # the second is where the game keeps its own
OWN_WORDS_FILE = "text.toml"  # it translates the mod itself, and the others translate the game


def is_only_a_language(folder: Path) -> bool:
    """A manifest or some code makes it an ordinary mod, whose files are not phrases."""
    names = {path.name.lower() for path in entries_of(folder)}
    return NAMING_FILE in names and not any(it == "mod.toml" or it.endswith(".py") for it in names)


def code_of_folder(name: str) -> str:
    """Read a folder's name as a language's code. If it is none, the result is empty."""
    return tidy_code(undecorated(name))


def code_of_file(path: Path, folder: Path) -> str:
    """Return the code of the language that a file in a mod's folder belongs to, if any."""
    if path.suffix.lower() != ".toml":
        return ""
    match path.relative_to(folder).parts:
        case [home, name, _] if home.lower() in LANGUAGE_HOMES:
            return code_of_folder(name)
        case [_] if is_only_a_language(folder):
            return code_of_folder(folder.name)
    return ""


@lru_cache(maxsize=256)
def phrases_in(text: str) -> dict[str, object]:
    """Read a file's phrases, by keys in lower case. They are not yet known to be sound."""
    return dict(entries_in(text))


def entries_in(text: str) -> list[tuple[str, object]]:
    """List a file's keys and values. A key comes twice if it is written in two letter cases."""
    try:
        return [(tidy_key(key), it) for key, it in flattened(read_toml(text), "")]
    except RecursionError:
        raise ManifestError(say("bad_file.too_deep")) from None


def tidy_key(key: str) -> str:
    return ".".join(part.strip() for part in key.lower().split("."))
