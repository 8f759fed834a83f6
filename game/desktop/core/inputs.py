"""Turns keys, pad buttons and the pointer into intents for the scene on top."""

import math
from collections.abc import Hashable

from game.desktop.core.app import App
from game.desktop.core.devices import Device
from resources.controls import DIRECTIONS, FIXED_KEYS, Intent

ECHO_SECONDS = 0.08  # a Steam Deck can report one press as both a key and a pad button
REPEAT_AFTER, REPEAT_EVERY = 0.38, 0.1
INSPECTOR_KEY = "F3"
HOVER_SECONDS = 0.12  # a finger's press follows its one motion sooner than this


class Inputs:
    """Feeds the top scene, repeats a held direction, and tells a finger from a mouse."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._now = 0.0
        self._last_press = (Device.KEYBOARD, -math.inf)
        self._held: tuple[Device, str, Intent] | None = None
        self._repeat_at = 0.0
        self._arriving: tuple[float, float] | None = None  # a pointer that may be a finger
        self._moved_at = -math.inf
        self._key_was_an_intent = False
        self._notches = 0.0  # how far the wheel has turned since it last scrolled a row

    @property
    def waiting(self) -> bool:
        """Whether it is timing something."""
        return self._held is not None or self._arriving is not None

    def key(self, name: str) -> None:
        if name == INSPECTOR_KEY and self._app.dev:
            self._app.inspecting = not self._app.inspecting
            self._app.request_redraw()
            return
        intent = FIXED_KEYS.get(name)
        bound = next((i for i, key in self._app.settings.keys.items() if key == name), None)
        if intent is None and (not self._app.stack.top.typing or name[1:].isdigit()):
            intent = bound
        self._key_was_an_intent = intent is not None
        self._press(Device.KEYBOARD, name, intent)

    def button(self, name: str, pad: Hashable = None) -> None:
        """Take a press of a pad's button. `pad` tells one pad from another."""
        bound = (i for i, button in self._app.settings.buttons.items() if button == name)
        self._press(Device.PAD, name, next(bound, None))

    def steer(self, source: str, direction: Intent, pad: Hashable = None) -> None:
        """Take a push of a stick or the D-pad, which `source` names."""
        self._press(Device.PAD, source, direction)

    def release(self, device: Device, name: str) -> None:
        if self._held is not None and self._held[:2] == (device, name):
            self._held = None

    def release_all(self) -> None:
        self._held = None

    def text(self, typed: str) -> None:
        # The key that opened the sign-in must not type its letter there.
        if not self._key_was_an_intent and typed.isprintable():
            self._app.ready().type(typed)
        self._key_was_an_intent = False

    def point(self, x: float, y: float) -> None:
        streaming = self._now - self._moved_at < HOVER_SECONDS
        self._moved_at, self._arriving = self._now, (x, y)
        if streaming:
            self._hover()

    def click(self, x: float, y: float) -> None:
        if self._arriving is not None:
            self._app.device = Device.TOUCH
        elif self._app.device is not Device.TOUCH:
            self._app.device = Device.MOUSE
        self._arriving, self._moved_at = None, -math.inf
        with self._app.mod_runner.guarded():
            self._app.ready().tap(x, y)

    def wheel(self, notches: float) -> None:
        """Scroll a row for each whole notch. A touchpad sends fractions, which add up."""
        if notches * self._notches < 0:  # it has turned back
            self._notches = 0
        self._notches = round(self._notches + notches, 6)  # or ten tenths would fall short of one
        rows = int(self._notches)
        self._notches -= rows
        for _ in range(abs(rows)):
            self._app.ready().wheel(Intent.UP if rows > 0 else Intent.DOWN)

    def update(self, seconds: float) -> None:
        self._now += min(seconds, 0.1)
        if self._arriving is not None and self._now - self._moved_at >= HOVER_SECONDS:
            self._hover()
        if self._held is not None and self._now >= self._repeat_at:
            self._repeat_at = self._now + REPEAT_EVERY
            self._app.ready().repeat(self._held[2])

    def _hover(self) -> None:
        assert self._arriving is not None
        self._app.device = Device.MOUSE
        self._app.stack.top.hover(*self._arriving)
        self._app.request_redraw()
        self._arriving = None

    def _press(self, device: Device, name: str, intent: Intent | None) -> None:
        other, when = self._last_press
        if other is not device and self._now - when < ECHO_SECONDS:
            self._app.device = Device.PAD
            return
        self._last_press, self._arriving = (device, self._now), None
        self._app.device = device
        scene = self._app.ready()
        if scene.capture(device, name):
            return
        if intent in DIRECTIONS:
            self._held, self._repeat_at = (device, name, intent), self._now + REPEAT_AFTER
        if intent is Intent.FULLSCREEN:
            self._app.change(fullscreen=not self._app.settings.fullscreen)
        elif intent is not None:
            with self._app.mod_runner.guarded():
                scene.intend(intent)
