"""Turns a mouse or a finger into hovers, taps and drags for the scene on top."""

import math

from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.double_presses import Click
from game.desktop.core.press_clock import PressClock
from game.desktop.core.scene import Scene

HOVER_SECONDS = 0.12  # a finger's press follows its one motion sooner than this
FOCUS_CLICK_SECONDS = 0.15  # the click that gives the window the focus follows sooner than this


class PointerInput:
    """Tells a finger from a mouse, and drops the clicks that nobody meant."""

    def __init__(self, app: App, clock: PressClock) -> None:
        self._app, self._clock = app, clock
        self._focused_at = -math.inf
        self._arriving: tuple[float, float] | None = None  # a pointer that may be a finger
        self._moved_at = -math.inf
        self._pointer_down = False
        self._dragged: Scene | None = None  # the scene that took the pointer's press

    @property
    def waiting(self) -> bool:
        """Whether a motion has yet to prove a mouse's or a finger's."""
        return self._arriving is not None

    @property
    def just_focused(self) -> bool:
        """Whether a click now would be the one that gave the window the focus."""
        return self._clock.now - self._focused_at < FOCUS_CLICK_SECONDS

    def gain_focus(self) -> None:
        self._focused_at = self._clock.now

    def forget_motion(self) -> None:
        self._arriving = None

    def point(self, x: float, y: float) -> None:
        if not self._app.focused:
            return
        streaming = self._clock.now - self._moved_at < HOVER_SECONDS
        self._moved_at, self._arriving = self._clock.now, (x, y)
        if streaming:
            self._hover()

    def click(self, x: float, y: float, at: float | None = None) -> None:
        app, first, when = self._app, self._clock.last_click, self._clock.moment(at)
        self._pointer_down, self._dragged = True, None
        if not app.focused or self.just_focused:
            self._clock.last_click = Click(when, (x, y), None, {})
            return
        if self._arriving is not None:
            app.device = Device.TOUCH
        elif app.device is not Device.TOUCH:
            app.device = Device.MOUSE
        self._arriving, self._moved_at = None, -math.inf
        with app.mod_runner.guarded():
            scene = app.ready()
            click = Click(when, (x, y), scene, dict(scene.controls))
            if click.repeats(first):
                return
            self._clock.note_click(click)
            self._dragged = scene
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

    def update(self) -> None:
        if not self._app.focused:
            self._arriving = None
        if self._arriving is not None and self._clock.now - self._moved_at >= HOVER_SECONDS:
            self._hover()

    def _hover(self) -> None:
        assert self._arriving is not None
        self._app.device = Device.MOUSE
        self._app.stack.top.hover(*self._arriving)
        self._app.request_redraw()
        self._arriving = None
