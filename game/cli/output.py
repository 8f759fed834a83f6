"""Checks and writes the file that a command's `--out` names."""

from pathlib import Path

from game.base.errors import BadInputError
from game.base.files import write_whole


def check_out(out: Path, suffix: str) -> None:
    if out.suffix.lower() != suffix or out.is_dir():
        raise BadInputError(f"--out must name a {suffix} file, not {out}")


def write_out(out: Path, data: bytes) -> None:
    try:
        write_whole(out, data)
    except OSError as error:
        raise BadInputError(f"{out} could not be written: {error.strerror}") from None
    print(f"Wrote {out} ({len(data) / 1e6:.1f} MB).")
