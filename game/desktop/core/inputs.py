"""The one door through which keys, pads, the pointer and the wheel reach the scene on top."""

from collections.abc import Hashable

from components.lobby import Pause
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.key_input import KeyInput
from game.desktop.core.pointer_input import PointerInput
from game.desktop.core.press_clock import PressClock
from game.desktop.core.wheel_input import WheelInput
from resources.controls import Intent


class Inputs:
    """Hands each event to the part that knows its device, and tells them all of time and focus.

    One press does one thing, and nothing acts while the window lacks the focus. Where a method
    takes `at`, that is when the press was made by the system's clock, if the system says.
    """

    def __init__(self, app: App) -> None:
        self._app, self._clock = app, PressClock()
        self._pointer = PointerInput(app, self._clock)
        self._keys = KeyInput(app, self._clock, self._pointer.forget_motion)
        self._wheel = WheelInput(app)

    @property
    def waiting(self) -> bool:
        """Whether it is timing something."""
        return self._keys.waiting or self._pointer.waiting

    def gain_focus(self) -> None:
        if not self._app.focused:
            self._app.focused = True
            self._pointer.gain_focus()

    def lose_focus(self) -> None:
        self._app.focused = False
        self.release_all()
        self.lift()
        self._app.stack.interrupt(Pause.UNFOCUSED)

    def key(self, name: str, at: float | None = None) -> None:
        self._keys.key(name, at)

    def chord(self, name: str, intent: Intent, at: float | None = None) -> None:
        self._keys.chord(name, intent, at)

    def button(self, name: str, pad: Hashable = None) -> None:
        self._keys.button(name, pad)

    def steer(self, source: str, direction: Intent, pad: Hashable = None) -> None:
        self._keys.steer(source, direction, pad)

    def release(self, device: Device, name: str) -> None:
        self._keys.release(device, name)

    def release_all(self) -> None:
        self._keys.release_all()

    def text(self, typed: str) -> None:
        self._keys.text(typed)

    def point(self, x: float, y: float) -> None:
        self._pointer.point(x, y)

    def click(self, x: float, y: float, at: float | None = None) -> None:
        self._pointer.click(x, y, at)

    def drag(self, x: float, y: float) -> None:
        self._pointer.drag(x, y)

    def lift(self) -> None:
        self._pointer.lift()

    def wheel(self, notches: float) -> None:
        self._wheel.turn(notches)

    def end_frame(self, began_at: float) -> None:
        self._clock.end_frame(began_at)

    def right_click(self, at: float | None = None) -> None:
        if not self._pointer.just_focused:
            self.chord("right click", Intent.BACK, at)

    def update(self, seconds: float) -> None:
        self._clock.update(seconds)
        self._pointer.update()
        self._keys.update()
