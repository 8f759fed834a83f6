"""Makes pyglet's back end for this system use the game's mappings.

pyglet has no hook for this, and on Windows and macOS it never shows a pad that its own database
lacks. So the function that each back end calls is replaced.
"""

import sys
from typing import Any

import pyglet.input

from game.desktop.platform.evdev_pads import create_controller
from game.desktop.platform.pad_mappings import find_relations
from game.desktop.platform.pad_models import MICROSOFT, model_of


def watch_for_pads() -> Any:
    """Return a `ControllerManager` whose pads have the right buttons."""
    if evdev := _back_end("linux.evdev"):
        evdev._create_controller = create_controller
    if direct_input := _back_end("win32.directinput"):
        direct_input.get_mapping = _direct_input_mapping
    if io_kit := _back_end("macos.darwin_hid"):
        io_kit.get_mapping = _mapping
        io_kit.PygletDevice.device_value_changed = _take_value
    return pyglet.input.ControllerManager()


def _back_end(name: str) -> Any:
    """Importing `pyglet.input` loads only this system's back ends."""
    return sys.modules.get(f"pyglet.input.{name}")


def _mapping(guid: str, *, as_reported: bool = True) -> dict[str, object] | None:
    relations = find_relations(guid, as_reported=as_reported)
    return {"guid": guid, "name": guid, **relations} if relations else None


def _direct_input_mapping(guid: str) -> dict[str, object] | None:
    """Windows has a driver for Xbox pads, which come by XInput. It leaves the others alone."""
    return _mapping(guid, as_reported=model_of(guid).vendor != MICROSOFT)


def _take_value(device: Any, hid_device: Any, value: Any) -> None:
    """A DualSense reports more than its controls, and pyglet's own method fails on the rest."""
    control = device._controls.get(value.element.cookie)
    if control is not None and value.intvalue is not None:
        control.value = value.intvalue
