"""Tells whether this machine is a Steam Deck."""

import contextlib
import os
from pathlib import Path

BOARD = Path("/sys/devices/virtual/dmi/id")
MODELS = ("Jupiter", "Galileo")  # the LCD and the OLED


def on_a_deck() -> bool:
    """Ask the firmware, which works in desktop mode too, and then ask Steam."""
    with contextlib.suppress(OSError, ValueError):
        vendor, model = ((BOARD / name).read_text() for name in ("board_vendor", "board_name"))
        if vendor.strip() == "Valve" and model.strip() in MODELS:
            return True
    return os.environ.get("SteamDeck") == "1"  # noqa: SIM112 - Steam spells it so
