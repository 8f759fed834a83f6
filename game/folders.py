"""Where a user's files live, and how they are written."""

import os
from pathlib import Path

import platformdirs

from game.match.checks import BadInputError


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
