"""Where a user's files live, and how they are written."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("SPOREFIELD_HOME", "").strip()
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("sporefield", False)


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
