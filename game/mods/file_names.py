"""Knows the names that systems, browsers and syncing programs give to files."""

import os
import re
from pathlib import Path, PurePath

_CLUTTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r")
_FOR_PEOPLE = re.compile(r"(?i)(read ?me|licen[cs]e|copying|changelog|credits|authors)\b")
_CONFLICT = re.compile(
    r"(?i) ?\([^()]*conflict[^()]*\)|\.sync-conflict-[\w-]+|-(desktop|laptop)-[a-z\d]{7,8}$"
)
_COPY = re.compile(r"(?i)( ?\(\d{1,3}\)| - copy| copy( \d{1,3})?| \(copy\))+$|^copy of ")
_NAMED_BY_FILE = ("art", "sounds", "fields", "games")  # here, `a (2)` is a second thing
_DOWNLOAD = re.compile(r"(?i)[-_ ]v?\d+(\.\d+)+$|-(main|master)$")


def is_clutter(name: str) -> bool:
    """Say whether a file or folder is hidden, or was left behind by a system."""
    return name.startswith(".") or name.lower() in _CLUTTER


def is_for_people(name: str) -> bool:
    """Say whether a file is a read-me, a licence or the like, which no one expects to load."""
    return bool(_FOR_PEOPLE.match(name)) and not name.lower().endswith((".py", ".zip"))


def entries_of(folder: Path) -> list[Path]:
    """List what a folder holds, by name and without clutter. One that cannot be read is empty."""
    try:
        paths = [path for path in folder.iterdir() if not is_clutter(path.name)]
    except OSError:
        return []
    return sorted(paths, key=lambda path: path.name.lower())


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - it never raises


def is_conflict_copy(path: PurePath) -> bool:
    return bool(_CONFLICT.search(path.stem))


def original_of(path: Path) -> Path | None:
    """Find the file that this one is a copy of, if that lies beside it."""
    stem = _CONFLICT.sub("", path.stem)
    outer, inner = path.parent.parent.name.lower(), path.parent.name.lower()
    if inner not in _NAMED_BY_FILE or outer == "replace":
        stem = _COPY.sub("", stem)
    name = stem + path.suffix
    original = path.parent / name
    return original if name not in ("", path.name) and os.path.lexists(original) else None


def undecorated(name: str) -> str:
    """Take off what copying and downloading add, so that `thorns-main (1)` is `thorns`."""
    return _DOWNLOAD.sub("", _COPY.sub("", _CONFLICT.sub("", name))) or name
