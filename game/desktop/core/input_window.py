"""The part of the window that hears the keyboard, the pointer and the focus."""

from typing import Any

import arcade
from pyglet.window import key, mouse

from components.lobby import Pause
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.inputs import Inputs
from game.desktop.render.renderer import Renderer
from resources.controls import Intent


class InputWindow(arcade.Window):
    """Passes the system's input events on to `Inputs`. `AppWindow` gives it these parts."""

    app: App
    inputs: Inputs
    renderer: Renderer
    _started = False

    def on_activate(self) -> None:
        if self._started:
            self.app.focused = True

    def on_deactivate(self) -> None:
        if self._started:
            self.app.focused = False
            self.inputs.release_all()
            self.app.stack.interrupt(Pause.UNFOCUSED)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not modifiers & (key.MOD_ALT | key.MOD_CTRL | key.MOD_COMMAND):
            self.inputs.key(_key_name(symbol))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.inputs.release(Device.KEYBOARD, _key_name(symbol))

    def on_text(self, text: str) -> None:
        self.inputs.text(text)

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.app.ready().type("\b")

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.inputs.point(*self.renderer.to_page(x, y))

    def on_mouse_drag(self, x: int, y: int, *_: Any, **__: Any) -> None:
        """arcade would treat it as a hover, and a finger always drags a little."""
        self.app.stack.top.drag(*self.renderer.to_page(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.inputs.click(*self.renderer.to_page(x, y))
        elif button == mouse.RIGHT:
            self.app.ready().intend(Intent.BACK)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.app.stack.top.release()
        self.app.request_redraw()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.inputs.wheel(scroll_y)


def _key_name(symbol: int) -> str:
    name: str = key.symbol_string(symbol)
    return name if name.isidentifier() else f"KEY_{symbol:X}"
