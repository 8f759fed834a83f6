"""The game's icon, in the format that a system uses."""

import sys
from pathlib import Path

from resources import art

_FORMATS = {"win32": ("ico", 256), "darwin": ("icns", 1024)}


def write_icon(folder: Path, system: str = sys.platform) -> Path:
    suffix, pixels = _FORMATS.get(system, ("png", 256))
    path = folder / f"sporefield.{suffix}"
    art.render("ui/icon", pixels / 100).image.save(path)
    return path
