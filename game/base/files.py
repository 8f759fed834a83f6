"""Where a user's files live, and how they are written."""

import codecs
import os
from pathlib import Path

import platformdirs

from game.base.errors import BadInputError


def home() -> Path:
    chosen = os.environ.get("SPOREFIELD_HOME", "").strip()
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("sporefield", False)


def read_at_most(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise BadInputError(f"it cannot be read: {error.strerror}") from None
    if len(data) > largest:
        raise BadInputError(f"it is larger than {largest:,} bytes")
    return data


def decoded(data: bytes) -> str:
    """Text, however an editor saved it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings: tuple[str, ...] = ("utf-16",)
    elif b"\0" in data[:2]:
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
    """Whatever happens, the file holds either what it held before or all of `data`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
