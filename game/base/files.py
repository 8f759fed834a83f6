"""Finds the player's folder, and reads and writes files safely."""

import codecs
import contextlib
import os
from pathlib import Path

import platformdirs

from game.base.errors import BadInputError, UnreadableError

TEMPORARY = r"\.sporefield-\d+\.part"  # matches the name that a file has while it is written


def home() -> Path:
    """Return the player's folder, which `SPOREFIELD_HOME` can choose."""
    chosen = os.environ.get("SPOREFIELD_HOME", "").strip()
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("sporefield", False)


def read_at_most(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise UnreadableError(error.strerror) from None
    if len(data) > largest:
        raise BadInputError(f"it is larger than {largest:,} bytes")
    return data


def decoded(data: bytes) -> str:
    """Decode a text file, whichever encoding and line endings an editor saved it with."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings: tuple[str, ...] = ("utf-16",)
    elif b"\0" in data[:2]:  # UTF-16 with no mark: one byte of an ASCII letter is zero
        encodings = ("utf-16-le" if data[0] else "utf-16-be",)
    else:
        encodings = ("utf-8-sig", "cp1252")
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInputError("it is not a text file")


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
