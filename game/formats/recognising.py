"""Tells what kind of file something is by its contents, whatever it is called.

A file is known by its keys, without being read in full, so a damaged one still goes to the right
reader and gets that reader's error. Its ending counts only when its contents say nothing.
"""

import io
import os
import re
import tomllib
import zipfile
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.base.errors import BadInputError, UnreadableError
from game.base.file_warnings import collected_warnings
from game.base.files import decoded
from game.base.json_values import json_object
from game.formats.png_text import is_png
from game.formats.replays import LARGEST_OF_ANY
from game.formats.settings import CHOICES
from game.formats.table.game_boxes import is_box
from game.mods.files import MANIFEST
from game.mods.nesting import is_path_of_a_part, mod_folder_in
from resources.foreign_errors import system_cause
from resources.grammar import numeral
from resources.words import say

SEARCHED_LETTERS = 100_000  # every kind of file shows its keys well within these


class FileKind(Enum):
    GAME = auto()
    SHROOM = auto()
    CARD = auto()
    GAME_BOX = auto()  # a picture that carries a game
    REPLAY = auto()
    PARTY_SAVE = auto()  # a solo game is saved in the same way
    TABLE_SAVE = auto()
    MOD = auto()  # its folder, or a Python file
    MOD_MANIFEST = auto()
    MOD_ZIP = auto()
    SETTINGS = auto()
    RECORDS = auto()
    PROFILE = auto()
    PUZZLE_PROGRESS = auto()
    MOD_LIST = auto()
    TEST_REPORT = auto()


MOD_KINDS = (FileKind.MOD, FileKind.MOD_MANIFEST, FileKind.MOD_ZIP)


class KnownFile(NamedTuple):
    """A file is handed on with its bytes, since a pipe can be read only once."""

    path: Path
    kind: FileKind
    data: bytes  # empty for a folder


# The keys that tell each kind apart. A kind that holds a replay or a position is tried first.
_JSON_KEYS = {
    FileKind.PUZZLE_PROGRESS: {"days", "shown", "blunders"},
    FileKind.PARTY_SAVE: {"guests", "seats", "phase", "rounds_begun", "tallies", "clock_ms"},
    FileKind.TABLE_SAVE: {"wins", "replay"},
    FileKind.REPLAY: {"round", "position", "game", "moves", "result", "abandoned"},
    FileKind.RECORDS: {"players", "counted", "best_streak", "beat"},
    FileKind.PROFILE: {"preset", "opponents", "fields", "games", "ratings"},
    FileKind.TEST_REPORT: {"lengths", "winners", "fired", "duels", "duels_won", "jam"},
    FileKind.SHROOM: {"creature", "colour", "magic", "symbol", "sign", "skin", "parts", "paint"},
    FileKind.SETTINGS: {*CHOICES, "keys", "buttons", "recent_names", "lessons_done"},
    FileKind.MOD_LIST: {"enabled", "mod_settings"},
}
_TOML_KEYS = {
    FileKind.GAME: {"rules", "when", "do", "goal", "pieces", "setup", "battles", "turns", "notes"},
    FileKind.MOD_MANIFEST: {"title", "needs", "api"},
}
_COMMON_KEYS = {"version", "name", "about"}
_ENDINGS = {".toml": FileKind.GAME, ".png": FileKind.CARD, ".py": FileKind.MOD}

_JSON_KEY = re.compile(r"[\"'“”] *(\w{1,20}) *[\"'“”]\s*:")
_TOML_KEY = re.compile(r"^[ \t\[\"]{0,20}(\w{1,20})[ \t\"]{0,20}[=\]]", re.MULTILINE)
_RULES_HEADING = re.compile(r"^[ \t]*\[\[ *rules? *\]", re.MULTILINE | re.IGNORECASE)
_PYTHON = re.compile(r"^(from [\w.]+ import |import [\w.]+$|def \w+\(|class \w+[(:])", re.MULTILINE)
_MOD_CODE = re.compile(
    r"^(def (plugin|table_plugin|dress)\b|from game import api|(from|import) game\.api)",
    re.MULTILINE,
)

# How the files of other programs begin.
_FOREIGN = {
    "jpeg": rb"\xff\xd8\xff",
    "picture": rb"GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp(hei|avif|mif1)",
    "media": rb"ID3|OggS|fLaC|RIFF|\xff\xfb|\x1a\x45\xdf\xa3|....ftyp",
    "pdf": rb"%PDF",
    "document": rb"\{\\rtf|\xd0\xcf\x11\xe0",
    "archive": rb"\x1f\x8b|Rar!|7z\xbc\xaf",
    "page": rb"(?i)\s*<(!doctype|html|\?xml|svg)",
}


def recognise(path: Path) -> KnownFile:
    """Raise `BadInputError`, with what the file seems to be, if it is none of ours."""
    if os.path.isdir(path):  # noqa: PTH112 - it never raises
        if not _holds_a_mod(path):
            raise _unknown(say("recognising.seems.folder"))
        return KnownFile(path, FileKind.MOD, b"")
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_OF_ANY + 1)
    except FileNotFoundError:
        raise BadInputError(say("recognising.missing")) from None
    except OSError as error:
        raise UnreadableError(system_cause(error)) from None
    with collected_warnings():  # the kind's own reader gives any that apply
        return KnownFile(path, _kind_of(path, data), data)


def wrong_kind(kind: FileKind) -> BadInputError:
    """Refuse a file that the game keeps for itself, or else one that is not for the workshop."""
    own_files = {
        FileKind.SETTINGS: say("recognising.own.settings"),
        FileKind.RECORDS: say("recognising.own.records"),
        FileKind.PUZZLE_PROGRESS: say("recognising.own.puzzles"),
        FileKind.PROFILE: say("recognising.own.profile"),
        FileKind.MOD_LIST: say("recognising.own.mod_list"),
        FileKind.TEST_REPORT: say("recognising.own.test_report"),
    }
    if kind not in own_files:
        return BadInputError(say("recognising.not_a_creation"))
    return BadInputError(say("recognising.own_file", what=own_files[kind], accepted=_accepted()))


def _kind_of(path: Path, data: bytes) -> FileKind:
    if is_png(data):
        return FileKind.GAME_BOX if is_box(data) else FileKind.CARD
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _kind_of_zip(path, data)
    for name, beginning in _FOREIGN.items():
        if re.match(beginning, data[:100], re.DOTALL):
            raise _unknown(say(f"recognising.seems.{name}"))
    if len(data) > LARGEST_OF_ANY:
        most = numeral(LARGEST_OF_ANY)
        raise BadInputError(say("recognising.huge", most=most, accepted=_accepted()))
    try:
        text = decoded(data)[:SEARCHED_LETTERS]
    except BadInputError:
        return _kind_by_name(path, say("recognising.seems.binary"))
    return _kind_of_text(path, data, text)


def _kind_of_text(path: Path, data: bytes, text: str) -> FileKind:
    try:
        outermost_keys = set(json_object(data, LARGEST_OF_ANY))
    except BadInputError:
        return _kind_of_other_text(path, text)
    if kind := _kind_by_keys(outermost_keys, _JSON_KEYS):
        return kind
    raise _unknown(say("recognising.seems.json"))


def _kind_of_other_text(path: Path, text: str) -> FileKind:
    """Know a text that is not sound JSON: TOML, Python, or JSON that is damaged."""
    if _RULES_HEADING.search(text):
        return FileKind.GAME
    if _MOD_CODE.search(text):
        return FileKind.MOD
    if _PYTHON.search(text):
        return _kind_by_name(path, say("recognising.seems.python"))
    if kind := _kind_by_keys(set(_JSON_KEY.findall(text.lower())), _JSON_KEYS):
        return kind
    if text.lstrip().startswith(("{", "[{", '["')):
        raise _unknown(say("recognising.seems.other_json"))
    if path.name.lower() == MANIFEST:
        return FileKind.MOD_MANIFEST
    if not text.strip():
        return _kind_by_name(path, say("recognising.seems.empty"))
    return _kind_of_toml(path, text)


def _kind_of_toml(path: Path, text: str) -> FileKind:
    keys = set(_TOML_KEY.findall(text.lower()))
    if kind := _kind_by_keys(keys, _TOML_KEYS):
        return kind
    if path.suffix.lower() == ".py":  # `VERSION = "1.0"` is both Python and TOML
        return FileKind.MOD
    if keys and keys <= _COMMON_KEYS:  # a game seldom states its version, and a mod often does
        is_manifest = "version" in keys or MANIFEST in path.name.lower()
        return FileKind.MOD_MANIFEST if is_manifest else FileKind.GAME
    if keys and _is_toml(text):
        raise _unknown(say("recognising.seems.toml"))
    return _kind_by_name(path, say("recognising.seems.text"))


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _kind_by_keys(keys: set[str], kinds: dict[FileKind, set[str]]) -> FileKind | None:
    """One key may be chance, so it takes two of a kind's, or one in a file that has no others."""
    keys = keys - _COMMON_KEYS
    for kind, telling in kinds.items():
        if len(keys & telling) >= 2 or (keys and keys <= telling):
            return kind
    return None


def _kind_by_name(path: Path, seems: str) -> FileKind:
    if path.suffix.lower() not in _ENDINGS:
        raise _unknown(seems)
    return _ENDINGS[path.suffix.lower()]


def _kind_of_zip(path: Path, data: bytes) -> FileKind:
    """Read only the list of its files. A word processor's document is a zip too."""
    try:
        with zipfile.ZipFile(path if len(data) > LARGEST_OF_ANY else io.BytesIO(data)) as archive:
            names = [name.lower() for name in archive.namelist()]
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        raise _unknown(say("recognising.seems.damaged_zip")) from None
    if any(map(is_path_of_a_part, names)):
        return FileKind.MOD_ZIP
    if "word/document.xml" in names or "content.xml" in names:
        raise _unknown(say("recognising.seems.document"))
    raise _unknown(say("recognising.seems.zip"))


def _holds_a_mod(folder: Path) -> bool:
    try:
        next(folder.iterdir(), None)
    except OSError as error:
        raise UnreadableError(system_cause(error)) from None
    return mod_folder_in(folder) is not None


def _accepted() -> str:
    return say("recognising.accepted")


def _unknown(seems: str) -> BadInputError:
    return BadInputError(say("recognising.unknown", seems=seems, accepted=_accepted()))
