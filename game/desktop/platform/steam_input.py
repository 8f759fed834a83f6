"""Reads what Steam says about gamepads, in the environment variables that SDL defines.

Steam hides a real pad behind a virtual one, and asks the game to ignore the real one. Whatever
cannot be read here is passed over, since the player did not write it.
"""

import configparser
import os
import re
import sys
from pathlib import Path

from game.desktop.platform.pad_models import (
    MICROSOFT,
    VALVE,
    XINPUT_GUID,
    PadFamily,
    PadModel,
    model_of,
)

_VIRTUAL_PAD = (VALVE, 0x11FF)
_VIRTUAL_PADS_ON_MACOS = (PadModel(MICROSOFT, 0x028E, 0), PadModel(MICROSOFT, 0x028E, 1))
_LISTED_PAD = re.compile(r"0x([0-9a-f]{1,4})\s*/\s*0x([0-9a-f]{1,4})\b", re.IGNORECASE)


def mapping_lines() -> list[str]:
    """List the mappings that the environment gives. One overrules any that come after it."""
    in_file = _read(os.environ.get("SDL_GAMECONTROLLERCONFIG_FILE", ""))
    given = os.environ.get("SDL_GAMECONTROLLERCONFIG", "")
    return [*in_file.splitlines(), *given.splitlines()][::-1]


def is_ignored(guid: str) -> bool:
    """Whether the environment asks that this pad be left alone."""
    model = model_of(guid)
    if guid == XINPUT_GUID:  # it has no numbers to look up, and Steam filters XInput by itself
        return False
    allowed = os.environ.get("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD", "")
    if _is_virtual(model) and allowed.lower() not in ("", "0", "false"):
        return False
    if only := _listed("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"):
        return model[:2] not in only
    return model[:2] in _listed("SDL_GAMECONTROLLER_IGNORE_DEVICES")


def family_in_hand(guid: str, name: str) -> PadFamily:
    """Find the family of the pad that the player holds, which may be behind a virtual one."""
    if guid == XINPUT_GUID:
        return PadFamily.XBOX
    model = model_of(guid)
    return (_model_behind(name) if model[:2] == _VIRTUAL_PAD else model).family


def _is_virtual(model: PadModel) -> bool:
    on_macos = sys.platform == "darwin"
    return model[:2] == _VIRTUAL_PAD or (on_macos and model in _VIRTUAL_PADS_ON_MACOS)


def _model_behind(name: str) -> PadModel:
    """A virtual pad's name ends in its slot, and Steam keeps a file of what is in each."""
    slots = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        slots.read_string(_read(os.environ.get("SteamVirtualGamepadInfo", "")))  # noqa: SIM112
        slot = slots[f"slot {name.rpartition(' ')[2]}"]
        return PadModel(int(slot["VID"], 0), int(slot["PID"], 0))
    except (configparser.Error, KeyError, ValueError):
        return PadModel()


def _listed(variable: str) -> set[tuple[int, int]]:
    """Read a list such as `0x054c/0x0ce6,0x057e/0x2009`. After an @ comes a file that holds one."""
    value = os.environ.get(variable, "")
    pairs = _LISTED_PAD.findall(_read(value[1:]) if value.startswith("@") else value)
    return {(int(vendor, 16), int(product, 16)) for vendor, product in pairs}


def _read(name: str) -> str:
    try:
        path = Path(name)
        return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""
    except (OSError, ValueError):
        return ""
