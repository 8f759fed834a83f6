"""Listens to gamepads, which may come and go at any moment."""

import contextlib
from typing import Any

from pyglet.input.base import DeviceException
from pyglet.math import Vec2

from components.lobby import Pause
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.inputs import Inputs
from game.desktop.platform.pad_back_ends import watch_for_pads
from game.desktop.platform.steam_input import family_in_hand, is_ignored
from resources.controls import DIRECTIONS, Intent
from resources.words import say

PUSHED, LET_GO = 0.6, 0.35  # apart, so that a trembling stick does not stutter
STIFFNESS = {1: 1.4, 2: 1.2, 3: 1.0, 4: 0.75, 5: 0.5}  # scales both, for each sensitivity


class Gamepads:
    """Opens each pad that is plugged in, and passes its buttons and directions to the inputs.

    Losing the pad that was used last pauses the game. pyglet calls the `on_` methods.
    """

    def __init__(self, app: App, inputs: Inputs) -> None:
        self._app, self._inputs = app, inputs
        self._leaning: dict[str, Intent | None] = {}
        self._manager: Any = None
        self._used_last: Any = None  # the mover is taken to hold this pad
        self.plugged: list[Any] = []

    def discover(self) -> None:
        """Open the pads that are plugged in now, and watch for more."""
        with contextlib.suppress(OSError):  # a machine with no input devices at all
            self._manager = watch_for_pads()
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
        if pad not in self.plugged:
            return
        self.plugged.remove(pad)
        pad.remove_handlers(self)
        for part in ("dpad", "stick"):
            self._lean(pad, part, Vec2())
            del self._leaning[_source(pad, part)]
        if not self.plugged and self._app.device is Device.PAD:
            self._app.device = Device.KEYBOARD
        self._app.notices.show(say("notice.pad_out"))
        if pad is self._used_last:
            self._used_last = None
            if self.plugged:
                self._show_glyphs_of(self.plugged[-1])
            self._app.stack.interrupt(Pause.PAD_LOST)

    def on_button_press(self, pad: Any, name: str) -> None:
        self._note_use(pad)
        self._inputs.button(name, pad)

    def on_dpad_motion(self, pad: Any, lean: Vec2) -> None:
        self._lean(pad, "dpad", lean)

    def on_stick_motion(self, pad: Any, stick: str, lean: Vec2) -> None:
        if stick == "leftstick":
            self._lean(pad, "stick", lean / STIFFNESS[self._app.settings.stick])

    def _open(self, pad: Any) -> bool:
        if pad in self.plugged or is_ignored(pad.guid):
            return False
        try:
            pad.open()
        except (OSError, DeviceException):
            return False
        pad.push_handlers(self)
        self.plugged.append(pad)
        if self._used_last is None:
            self._show_glyphs_of(pad)
        return True

    def _note_use(self, pad: Any) -> None:
        # Without the focus, the press is meant for another program.
        if self._app.focused and pad is not self._used_last:
            self._used_last = pad
            self._show_glyphs_of(pad)

    def _show_glyphs_of(self, pad: Any) -> None:
        self._app.pad_family = family_in_hand(pad.guid, pad.device.name or "")

    def _lean(self, pad: Any, part: str, lean: Vec2) -> None:
        """Turn the tilt of a stick or a d-pad into one held direction, or none.

        The tilt is followed even without the focus, so that it is still right afterwards.
        """
        source = _source(pad, part)
        reach = {intent: x * lean.x - y * lean.y for intent, (x, y) in DIRECTIONS.items()}
        held = self._leaning.get(source)
        if held is not None and reach[held] > LET_GO:
            return
        self._inputs.release(Device.PAD, source)
        strongest = max(reach, key=lambda intent: reach[intent])
        self._leaning[source] = strongest if reach[strongest] > PUSHED else None
        if reach[strongest] > PUSHED:
            self._note_use(pad)
            self._inputs.steer(source, strongest, pad)


def _source(pad: Any, part: str) -> str:
    return f"{part} {id(pad)}"
