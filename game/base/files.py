"""Finds the player's folder, and reads and writes files safely."""

import contextlib
import math
import os
from pathlib import Path

import platformdirs

from game.base.errors import BadInputError, UnreadableError, too_large
from game.base.file_warnings import warn
from resources.foreign_errors import system_cause
from resources.words import say

TEMPORARY = r"\.sporefield-\d+\.part"  # matches the name that a file has while it is written

_UNMARKED = ("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
_NOT_UNICODE = "cp1252"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", *_UNMARKED, _NOT_UNICODE]


def home() -> Path:
    """Return the player's folder, which `SPOREFIELD_HOME` can choose."""
    chosen = os.environ.get("SPOREFIELD_HOME", "").strip()
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("sporefield", False)


def read_at_most(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise UnreadableError(system_cause(error)) from None
    if len(data) > largest:
        raise too_large(largest)
    return data


def decoded(data: bytes) -> str:
    """Decode a text file, whichever encoding and line endings an editor saved it with."""
    from charset_normalizer import from_bytes  # a first launch has no file to read

    # The library's scores would rank some short UTF-8 below Windows-1252, so they are turned off:
    # it looks at four bytes, refuses nothing for looking odd, and `_ENCODINGS` gives the order.
    matches = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=4,
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    # It folds together readings of equal hash, which Latin-1 and UTF-16 of the same bytes have.
    readings = [reading for match in matches for reading in (match, *match.submatch)]
    texts = [reading for reading in readings if _is_text(str(reading), reading.encoding)]
    if not texts:
        raise BadInputError(say("bad_file.not_text"))
    best = min(texts, key=lambda reading: _ENCODINGS.index(reading.encoding))
    if best.encoding == _NOT_UNICODE:
        warn(say("bad_file.not_utf8"))
    return str(best).replace("\r\n", "\n").replace("\r", "\n")


def _is_text(text: str, encoding: str) -> bool:
    """Almost any bytes decode as UTF-16, so with no byte-order mark it must start in Latin-1."""
    return "\0" not in text and (encoding not in _UNMARKED or text[:1] <= "\xff")


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that, whatever happens, it holds either what it held or all of `data`.

    If the path is a link, the link stays and its target is written.
    """
    path = Path(os.path.realpath(path))
    if path.is_char_device() or path.is_fifo():  # there is no file here to replace
        path.write_bytes(data)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".sporefield-{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        with contextlib.suppress(OSError):  # the first error is the one to report
            part.unlink()
