"""Says which files in a mod's folder the game does not use, and what to do about each."""

import os
from difflib import get_close_matches
from pathlib import Path

from game.base.files import read_at_most
from game.mods.file_names import entries_of, is_conflict_copy, is_for_people
from game.mods.language_files import LANGUAGE_HOMES, code_of_file, is_only_a_language, phrases_in
from game.mods.manifest import ManifestError, mod_name
from game.mods.source_text import text_of
from game.mods.stray_copies import copied_from
from resources.words import say

LARGEST_MEDIA = 5_000_000
_HOMES = {".svg": "art", ".png": "art", ".wav": "sounds", ".ogg": "sounds"}
_HOMES |= {".txt": "fields", ".toml": "games"}
PIECE_FILES = ("roles.toml", "tiles.toml")
_TOP_FILES = ("mod.toml", "text.toml", *PIECE_FILES)
REPLACEMENTS = "replace"  # the folder of what takes the place of the game's own
_EDITORS_FILES = (".pyi", "py.typed", "pyrightconfig.json", "pyproject.toml")
_OTHER_SOUNDS = (".mp3", ".m4a", ".aac", ".flac", ".aif", ".aiff", ".wma", ".opus", ".mid")
_OTHER_PICTURES = (".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".psd", ".xcf", ".heic", ".svgz")
# For each kind that an older mod may hold unused: the kind that comes first, and its first bytes.
_SECOND_CHOICES = {".png": (".svg", b"\x89PNG"), ".ogg": (".wav", b"\x01vorbis")}


def is_expected(path: Path, code: str) -> bool:
    """Say whether an unused file needs no mention, as it is for people, editors or the mod."""
    name = path.name.lower()
    if is_for_people(name) or name.endswith(_EDITORS_FILES):
        return True
    return path.suffix.lower() not in (".py", *_OTHER_SOUNDS) and path.name in code


def why_passed_over(path: Path, folder: Path) -> str | None:
    """Give the reason and the remedy, or None for a file that the game uses."""
    place, suffix = path.relative_to(folder).parts, path.suffix.lower()
    if reason := why_left_out(path):
        return reason
    if code_of_file(path, folder):
        return _why_no_phrases(path)
    in_a_language = suffix == ".toml" and is_only_a_language(folder)
    in_languages = suffix == ".toml" and place[0].lower() == LANGUAGE_HOMES[0]
    if in_languages or (in_a_language and len(place) == 1):
        return say("translation.no_code")
    if suffix == ".py" or (len(place) == 1 and path.name.lower() in _TOP_FILES):
        return None
    if place[0].lower() == _HOMES.get(suffix):
        return None
    if place[0].lower() == REPLACEMENTS and suffix in _HOMES and not doubled_ending(path):
        home = "text.toml" if suffix in (".toml", ".txt") else _HOMES[suffix]
        return (
            None
            if place[1].lower() == home
            else say("mod_error.only_as", folder=REPLACEMENTS, name=home)
        )
    if suffix in _OTHER_SOUNDS:
        return say("mod_error.other_sound")
    if suffix in _OTHER_PICTURES:
        return say("mod_error.other_picture")
    if remedy := doubled_ending(path):
        return remedy
    if path.name.lower() in _TOP_FILES or in_a_language:
        return say("mod_error.only_at_top")
    if len(place) == 1 and (meant := get_close_matches(path.name.lower(), _TOP_FILES, 1, 0.85)):
        return say("mod_error.unknown_name", nearest=meant[0])
    if suffix in _HOMES:
        return say("mod_error.only_in", ending=suffix, folder=_HOMES[suffix])
    return say("mod_error.unknown_kind")


def _why_no_phrases(path: Path) -> str | None:
    try:
        phrases_in(text_of(path))
    except ManifestError as error:
        return say("translation.at_line", line=error.line, cause=error)
    except ValueError as error:
        return str(error)
    return None


def doubled_ending(path: Path) -> str | None:
    """Explain an ending that an editor has added to the right one, as in `note.py.txt`."""
    if Path(path.stem).suffix.lower() in (".py", *_HOMES) and path.suffix.lower() == ".txt":
        return say("mod_error.doubled_ending", ending=path.suffix, name=path.stem)
    return None


def copy_remedy(path: Path, original: Path) -> str:
    key = "mod_error.conflict_copy" if is_conflict_copy(path) else "mod_error.copy"
    return say(key, file=original.name)


def why_left_out(path: Path) -> str | None:
    """Give the reason why a file is not loaded even if it is of the right kind and in its place."""
    if path.name.startswith("test_"):
        return say("mod_error.a_test")
    if original := copied_from(path):
        return copy_remedy(path, original)
    if not os.path.isfile(path):  # noqa: PTH113 - it never raises
        return say("mod_error.not_a_file")
    return _why_unusable(path) if path.suffix.lower() in _SECOND_CHOICES else None


def _why_unusable(path: Path) -> str | None:
    first_choice, mark = _SECOND_CHOICES[path.suffix.lower()]
    rival = path.stem.lower() + first_choice
    if any(other.name.lower() == rival for other in entries_of(path.parent)):
        return say("mod_error.second_choice", file=rival)
    if not mod_name(path.stem) or len(path.stem) > 30:
        return say("mod_error.not_an_id")
    # These imports are slow, and a mod with no such file does without them.
    from game.mods.drawings import check_png
    from game.mods.sound_files import check_ogg

    check = check_png if first_choice == ".svg" else check_ogg
    try:
        if mark not in (data := read_at_most(path, LARGEST_MEDIA))[:64]:
            return say("mod_error.not_png" if check is check_png else "mod_error.not_ogg")
        check(data)
    except ValueError as error:
        return str(error)
    return None
