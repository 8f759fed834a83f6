"""Turns keys and pad buttons into intents and letters for the scene on top."""

import math
import re
from collections.abc import Callable, Hashable

from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.double_presses import BOUNCE_SECONDS, Press
from game.desktop.core.press_clock import PressClock
from game.desktop.core.scene import Scene
from resources.controls import DIRECTIONS, FIXED_KEYS, JUMP_KEYS, NUMBER_PAD, Intent

ECHO_SECONDS = 0.08  # a Steam Deck can report one press as a key and a button, or from two pads
REPEAT_AFTER, REPEAT_EVERY = 0.38, 0.1
INSPECTOR_KEY = "F3"
_NEVER_TYPES = re.compile(r"F\d+|TAB")  # these keys stay shortcuts beside a text box


class KeyInput:
    """Looks up what each key or button is bound to, and repeats a held direction."""

    def __init__(self, app: App, clock: PressClock, pressed: Callable[[], None]) -> None:
        """`pressed` is told of each press that counts, before the scene is."""
        self._app, self._clock, self._pressed = app, clock, pressed
        self._last_source: tuple[Hashable, float] = (None, -math.inf)
        self._held: tuple[Device, str, Intent] | None = None
        self._repeat_at = 0.0
        self._shortcut_down = ""  # a key that was a shortcut, and so must not type as well

    @property
    def waiting(self) -> bool:
        """Whether a direction is being held."""
        return self._held is not None

    def key(self, name: str, at: float | None = None) -> None:
        app = self._app
        self._shortcut_down = name if self._bounces(name, at) else ""
        if not (app.focused and name):
            return
        if name == INSPECTOR_KEY and app.dev:
            app.inspecting = not app.inspecting
            app.request_redraw()
            return
        intent, plain = FIXED_KEYS.get(name), name
        if intent is None and (not app.stack.top.typing or _NEVER_TYPES.fullmatch(name)):
            plain = NUMBER_PAD.get(name, name)
            bound = (i for i, key in app.settings.keys.items() if key == name)
            intent = next(bound, FIXED_KEYS.get(plain))
            self._shortcut_down = "" if intent is None else name
        if self._press(Device.KEYBOARD, name, intent, at=at) and not intent and plain in JUMP_KEYS:
            app.stack.top.page_through(JUMP_KEYS[plain])

    def chord(self, name: str, intent: Intent, at: float | None = None) -> None:
        """Take keys that are pressed together, and have a meaning that cannot be changed."""
        if self._counts(Press(self._clock.moment(at), None, name, intent, self._app.stack.top)):
            self._act(self._app.ready(), intent)

    def button(self, name: str, pad: Hashable = None) -> None:
        """Take a press of a pad's button. `pad` tells one pad from another."""
        bound = (i for i, button in self._app.settings.buttons.items() if button == name)
        self._press(Device.PAD, name, next(bound, None), pad)

    def steer(self, source: str, direction: Intent, pad: Hashable = None) -> None:
        """Take a push of a stick or the D-pad, which `source` names."""
        self._press(Device.PAD, source, direction, pad)

    def release(self, device: Device, name: str) -> None:
        if self._held is not None and self._held[:2] == (device, name):
            self._held = None
        if device is Device.KEYBOARD and name == self._shortcut_down:
            self._shortcut_down = ""

    def release_all(self) -> None:
        self._held, self._shortcut_down = None, ""

    def text(self, typed: str) -> None:
        """Take letters. The key that opened a text box types nothing there, even if it is held."""
        # macOS sends a letter before its key, so this one may be from a key not yet heard of.
        another_key = typed.isascii() and typed.isalpha() and typed.upper() != self._shortcut_down
        if self._app.focused and typed.isprintable() and (another_key or not self._shortcut_down):
            self._shortcut_down = ""  # only the last key to go down repeats
            self._app.ready().type(typed)

    def update(self) -> None:
        if not self._app.focused:
            self._held = None
        if self._held is not None and self._clock.now >= self._repeat_at:
            self._repeat_at = self._clock.now + REPEAT_EVERY
            self._app.ready().repeat(self._held[2])

    def _bounces(self, key: str, at: float | None) -> bool:
        """Whether a key that was a shortcut has gone down again, too soon to be meant."""
        last = self._clock.last_press
        if last is None or last.name != key or last.meaning is None:
            return False
        return self._clock.moment(at).since(last.when) < BOUNCE_SECONDS

    def _counts(self, press: Press) -> bool:
        """Note a press, unless it is to be ignored. Steering does no harm, so it always counts."""
        steering = press.meaning in DIRECTIONS or press.name in JUMP_KEYS
        if not self._app.focused or (press.repeats(self._clock.last_press) and not steering):
            return False
        self._clock.note_press(press)
        return True

    def _press(
        self,
        device: Device,
        name: str,
        intent: Intent | None,
        pad: Hashable = None,
        at: float | None = None,
    ) -> bool:
        """Returns whether the press reached the scene, and was not captured by it."""
        app, source, (other, when) = self._app, (device, pad), self._last_source
        if other != source and self._clock.now - when < ECHO_SECONDS:
            app.device = Device.PAD
            return False
        if not self._counts(Press(self._clock.moment(at), source, name, intent, app.stack.top)):
            return False
        self._last_source = (source, self._clock.now)
        self._pressed()
        app.device = device
        scene = app.ready()
        if scene.capture(device, name):
            return False
        if intent in DIRECTIONS:
            self._held, self._repeat_at = (device, name, intent), self._clock.now + REPEAT_AFTER
        if intent is not None:
            self._act(scene, intent)
        return True

    def _act(self, scene: Scene, intent: Intent) -> None:
        if intent is Intent.FULLSCREEN:
            self._app.change(fullscreen=not self._app.settings.fullscreen)
        else:
            with self._app.mod_runner.guarded():
                scene.intend(intent)
