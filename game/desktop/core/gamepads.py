"""Listens to gamepads, which may come and go at any moment."""

import contextlib
from typing import Any

import pyglet.input
from pyglet.input.base import DeviceException
from pyglet.math import Vec2

from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.inputs import Inputs
from resources.controls import DIRECTIONS, Intent
from resources.words import say

PUSHED, LET_GO = 0.6, 0.35  # apart, so that a trembling stick does not stutter


class Gamepads:
    """Opens each pad that is plugged in, and passes its buttons and directions to the inputs.

    pyglet calls the `on_` methods.
    """

    def __init__(self, app: App, inputs: Inputs) -> None:
        self._app, self._inputs = app, inputs
        self._leaning: dict[str, Intent | None] = {}
        self._manager: Any = None
        self.plugged: list[Any] = []

    def discover(self) -> None:
        """Open the pads that are plugged in now, and watch for more."""
        with contextlib.suppress(OSError):  # a machine with no input devices at all
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for pad in self._manager.get_controllers():
                self._open(pad)

    def close(self) -> None:
        for source in filter(None, (self._manager, *self.plugged)):
            source.remove_handlers(self)
        for pad in self.plugged:
            with contextlib.suppress(OSError, DeviceException):
                pad.close()
        self.plugged = []

    def on_connect(self, pad: Any) -> None:
        if self._open(pad):
            self._app.notices.show(say("notice.pad_in"))

    def on_disconnect(self, pad: Any) -> None:
        if pad in self.plugged:
            self.plugged.remove(pad)
            pad.remove_handlers(self)
            self._leaning.clear()
            self._inputs.release_all()
            self._app.device = Device.PAD if self.plugged else Device.KEYBOARD
            self._app.notices.show(say("notice.pad_out"))

    def on_button_press(self, pad: Any, name: str) -> None:
        self._inputs.button(name)

    def on_dpad_motion(self, pad: Any, lean: Vec2) -> None:
        self._lean(f"dpad {id(pad)}", lean)

    def on_stick_motion(self, pad: Any, stick: str, lean: Vec2) -> None:
        if stick == "leftstick":
            self._lean(f"stick {id(pad)}", lean)

    def _open(self, pad: Any) -> bool:
        if pad in self.plugged:
            return False
        try:
            pad.open()
        except (OSError, DeviceException):
            return False
        pad.push_handlers(self)
        self.plugged.append(pad)
        return True

    def _lean(self, source: str, lean: Vec2) -> None:
        """Turn the tilt of a stick or a d-pad into one held direction, or none."""
        reach = {intent: x * lean.x - y * lean.y for intent, (x, y) in DIRECTIONS.items()}
        held = self._leaning.get(source)
        if held is not None and reach[held] > LET_GO:
            return
        self._inputs.release(Device.PAD, source)
        strongest = max(reach, key=lambda intent: reach[intent])
        self._leaning[source] = strongest if reach[strongest] > PUSHED else None
        if reach[strongest] > PUSHED:
            self._inputs.steer(source, strongest)
