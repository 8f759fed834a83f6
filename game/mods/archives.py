"""Unpacks a zipped mod, within limits, into a temporary folder that goes when the program ends."""

import hashlib
import io
import re
import stat
import tempfile
import zipfile
import zlib
from functools import cache
from pathlib import Path, PurePosixPath

from game.base.errors import BadInputError
from game.base.files import read_at_most
from game.base.zip_paths import SCRATCH_PREFIX
from game.mods.file_names import is_clutter
from resources.foreign_errors import system_cause
from resources.grammar import numeral
from resources.words import say

LARGEST_MOD, MOST_ENTRIES = 50_000_000, 2000  # the size holds both packed and unpacked
_UNSAFE_NAME = re.compile(
    r'(?i)[\x00-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)'  # on Windows
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or (path.is_file() and zipfile.is_zipfile(path))


def unpacked(path: Path) -> Path:
    """Return a folder that has the zip's name and holds its files."""
    data = read_at_most(path, LARGEST_MOD)
    try:
        folder = Path(_scratch().name, hashlib.sha256(data).hexdigest()[:12], path.name)
        if not folder.exists():
            write_folder(folder, _files_of(data))
    except OSError as error:
        raise BadInputError(say("mod_error.not_unpacked", cause=system_cause(error))) from None
    return folder


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Make a new folder that holds these files. It appears whole, or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".sporefield-", dir=folder.parent) as scratch:
        (draft := Path(scratch, "mod")).mkdir()
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        draft.rename(folder)


def checked_name(name: str) -> PurePosixPath:
    """Refuse a path in a zip that leads out of its folder, or that some system cannot store."""
    path = PurePosixPath(name.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or re.match(r"\w:", name):
        raise BadInputError(say("mod_error.outside", file=repr(name[:80])))
    if not any(map(is_clutter, path.parts)) and any(map(_UNSAFE_NAME.search, path.parts)):
        raise BadInputError(say("mod_error.unsafe_name", file=repr(name[:80])))
    return path


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, ignore_cleanup_errors=True)


def _files_of(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = {}
            for name, entry in _entries(archive).items():
                with archive.open(entry) as file:
                    files[name] = file.read(entry.file_size)  # so a false size gains nothing
            return files
    except BadInputError:
        raise
    except (*_DAMAGE, ValueError):
        raise BadInputError(say("mod_error.damaged_zip")) from None


def _entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Check the whole list of files before any is unpacked."""
    entries, seen = {}, set()
    for entry in archive.infolist():
        path = checked_name(entry.filename)
        if entry.filename.endswith(("/", "\\")) or any(map(is_clutter, path.parts)):
            continue
        _check_entry(entry)
        if str(path).lower() in seen:
            raise BadInputError(say("mod_error.same_file", file=repr(str(path)[:80])))
        seen.add(str(path).lower())
        entries[str(path)] = entry
    if len(entries) > MOST_ENTRIES:
        raise BadInputError(say("mod_error.many_files", most=numeral(MOST_ENTRIES)))
    if sum(entry.file_size for entry in entries.values()) > LARGEST_MOD:
        raise BadInputError(say("mod_error.large_zip", most=numeral(LARGEST_MOD)))
    return entries


def _check_entry(entry: zipfile.ZipInfo) -> None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise BadInputError(say("mod_error.link", file=repr(entry.filename[:80])))
    if entry.flag_bits & 1:
        raise BadInputError(say("mod_error.password"))
    # Python can limit only these two methods to a size while it unpacks them.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadInputError(say("mod_error.compression"))
