"""Turns keys, pad buttons and the pointer into intents for the scene on top."""

import math
import re
import time
from collections.abc import Hashable

from components.lobby import Pause
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.double_presses import BOUNCE_SECONDS, Click, Moment, Press
from game.desktop.core.scene import Scene
from resources.controls import DIRECTIONS, FIXED_KEYS, JUMP_KEYS, NUMBER_PAD, Intent

ECHO_SECONDS = 0.08  # a Steam Deck can report one press as a key and a button, or from two pads
REPEAT_AFTER, REPEAT_EVERY = 0.38, 0.1
INSPECTOR_KEY = "F3"
HOVER_SECONDS = 0.12  # a finger's press follows its one motion sooner than this
FOCUS_CLICK_SECONDS = 0.15  # the click that gives the window the focus follows sooner than this
_NEVER_TYPES = re.compile(r"F\d+|TAB")  # these keys stay shortcuts beside a text box


class Inputs:
    """Feeds the top scene, repeats a held direction, and tells a finger from a mouse.

    One press does one thing, and nothing acts while the window lacks the focus. Where a method
    takes `at`, that is when the press was made by the system's clock, if the system says.
    """

    def __init__(self, app: App) -> None:
        self._app = app
        self._now = 0.0
        self._pressed_at = -math.inf  # by `time.perf_counter`
        self._before_press = 0.0  # how much of the coming frame's time had passed by then
        self._last_source: tuple[Hashable, float] = (None, -math.inf)
        self._last_press: Press | None = None
        self._last_click: Click | None = None
        self._focused_at = -math.inf
        self._held: tuple[Device, str, Intent] | None = None
        self._repeat_at = 0.0
        self._arriving: tuple[float, float] | None = None  # a pointer that may be a finger
        self._moved_at = -math.inf
        self._pointer_down = False
        self._dragged: Scene | None = None  # the scene that took the pointer's press
        self._shortcut_down = ""  # a key that was a shortcut, and so must not type as well
        self._notches = 0.0  # how far the wheel has turned since it last scrolled a row

    @property
    def waiting(self) -> bool:
        """Whether it is timing something."""
        return self._held is not None or self._arriving is not None

    def gain_focus(self) -> None:
        if not self._app.focused:
            self._app.focused, self._focused_at = True, self._now

    def lose_focus(self) -> None:
        self._app.focused = False
        self.release_all()
        self.lift()
        self._app.stack.interrupt(Pause.UNFOCUSED)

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
        if self._counts(Press(Moment(self._now, at), None, name, intent, self._app.stack.top)):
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

    def point(self, x: float, y: float) -> None:
        if not self._app.focused:
            return
        streaming = self._now - self._moved_at < HOVER_SECONDS
        self._moved_at, self._arriving = self._now, (x, y)
        if streaming:
            self._hover()

    def click(self, x: float, y: float, at: float | None = None) -> None:
        app, first = self._app, self._last_click
        self._pointer_down, self._dragged = True, None
        if not app.focused or self._now - self._focused_at < FOCUS_CLICK_SECONDS:
            self._last_click = Click(Moment(self._now, at), (x, y), None)
            return
        if self._arriving is not None:
            app.device = Device.TOUCH
        elif app.device is not Device.TOUCH:
            app.device = Device.MOUSE
        self._arriving, self._moved_at = None, -math.inf
        click = Click(Moment(self._now, at), (x, y), app.stack.top)
        if click.repeats(first):
            return
        self._last_click, self._last_press, self._pressed_at = click, None, time.perf_counter()
        with app.mod_runner.guarded():
            self._dragged = scene = app.ready()
            scene.tap(x, y)
            if click.doubles(first) and scene is app.stack.top:
                scene.double_tap(x, y)

    def drag(self, x: float, y: float) -> None:
        """A press that was ignored, or that opened this screen, drags nothing on it."""
        top = self._app.stack.top
        if self._app.focused and (top is self._dragged or not self._pointer_down):
            top.drag(x, y)

    def lift(self) -> None:
        """The pointer is no longer pressed."""
        self._pointer_down, self._dragged = False, None
        self._app.stack.top.release()
        self._app.request_redraw()

    def right_click(self, at: float | None = None) -> None:
        if self._now - self._focused_at >= FOCUS_CLICK_SECONDS:
            self.chord("right click", Intent.BACK, at)

    def wheel(self, notches: float) -> None:
        """Scroll a row for each whole notch. A touchpad sends fractions, which add up."""
        if not self._app.focused:
            return
        if notches * self._notches < 0:  # it has turned back
            self._notches = 0
        self._notches = round(self._notches + notches, 6)  # or ten tenths would fall short of one
        rows = int(self._notches)
        self._notches -= rows
        for _ in range(abs(rows)):
            self._app.ready().wheel(Intent.UP if rows > 0 else Intent.DOWN)

    def end_frame(self, began_at: float) -> None:
        """Keep the part of a frame that came before its last press from counting as time since.

        Otherwise one long frame between a press and its bounce would make two presses of them.
        """
        self._before_press = max(0, self._pressed_at - began_at)

    def update(self, seconds: float) -> None:
        self._now += min(max(0, seconds - self._before_press), 0.1)
        self._before_press = 0
        if not self._app.focused:
            self._held = self._arriving = None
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

    def _bounces(self, key: str, at: float | None) -> bool:
        """Whether a key that was a shortcut has gone down again, too soon to be meant."""
        last = self._last_press
        if last is None or last.name != key or last.meaning is None:
            return False
        return Moment(self._now, at).since(last.when) < BOUNCE_SECONDS

    def _counts(self, press: Press) -> bool:
        """Note a press, unless it is to be ignored. Steering does no harm, so it always counts."""
        steering = press.meaning in DIRECTIONS or press.name in JUMP_KEYS
        if not self._app.focused or (press.repeats(self._last_press) and not steering):
            return False
        self._last_press, self._last_click, self._pressed_at = press, None, time.perf_counter()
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
        if other != source and self._now - when < ECHO_SECONDS:
            app.device = Device.PAD
            return False
        if not self._counts(Press(Moment(self._now, at), source, name, intent, app.stack.top)):
            return False
        self._last_source, self._arriving = (source, self._now), None
        app.device = device
        scene = app.ready()
        if scene.capture(device, name):
            return False
        if intent in DIRECTIONS:
            self._held, self._repeat_at = (device, name, intent), self._now + REPEAT_AFTER
        if intent is not None:
            self._act(scene, intent)
        return True

    def _act(self, scene: Scene, intent: Intent) -> None:
        if intent is Intent.FULLSCREEN:
            self._app.change(fullscreen=not self._app.settings.fullscreen)
        else:
            with self._app.mod_runner.guarded():
                scene.intend(intent)
