"""The part of the window that hears the keyboard, the pointer and the focus."""

from typing import Any

from pyglet.window import key, mouse

from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.inputs import Inputs
from game.desktop.platform.cocoa_events import wheel_notches
from game.desktop.platform.editing_keys import COMMAND_MODIFIERS, MOTIONS, chord
from game.desktop.platform.edits import Edit
from game.desktop.platform.key_names import key_name, plain_name
from game.desktop.platform.x11_keyboard import X11KeyboardWindow
from game.desktop.render.renderer import Renderer
from resources.controls import FIXED_KEYS, Intent

_FOR_ANY_SCENE = (Edit.BACKSPACE, Edit.UNDO, Edit.REDO)  # even for one with no text box


class InputWindow(X11KeyboardWindow):
    """Passes the system's input events on to `Inputs`. `AppWindow` gives it these parts."""

    app: App
    inputs: Inputs
    renderer: Renderer
    _started = False

    def on_activate(self) -> None:
        if self._started:
            self.inputs.gain_focus()

    def on_deactivate(self) -> None:
        self.forget_held_keys()
        if self._started:
            self.inputs.lose_focus()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        name, typing = self._name(symbol), self.app.stack.top.typing
        held, shift = modifiers & COMMAND_MODIFIERS, bool(modifiers & key.MOD_SHIFT)
        if held & key.MOD_COMMAND:  # macOS reports no key's release while Command is down
            self.inputs.release_all()
        if held == key.MOD_ALT and FIXED_KEYS.get(name) is Intent.CONFIRM:
            self.inputs.chord("Alt+Enter", Intent.FULLSCREEN, self.event_time)
        elif (edit := chord(key_name(symbol), modifiers)) and (typing or edit in _FOR_ANY_SCENE):
            self._edit(edit, select=shift)
        elif not held and not (typing and shift and name in ("LEFT", "RIGHT")):
            self.inputs.key(name, self.event_time)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.inputs.release(Device.KEYBOARD, self._name(symbol))

    def on_text(self, text: str) -> None:
        self.inputs.text(text)

    def on_text_motion(self, motion: int) -> None:
        # A plain arrow comes as a key too, and moves the caret that way, as a pad's does.
        if motion in MOTIONS and motion not in (key.MOTION_LEFT, key.MOTION_RIGHT):
            self._edit(MOTIONS[motion], select=False)

    def on_text_motion_select(self, motion: int) -> None:
        if motion in MOTIONS:
            self._edit(MOTIONS[motion], select=True)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.inputs.point(*self.renderer.to_page(x, y))

    def on_mouse_drag(self, x: int, y: int, *_: Any, **__: Any) -> None:
        """arcade would treat it as a hover, and a finger always drags a little."""
        self.inputs.drag(*self.renderer.to_page(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.inputs.click(*self.renderer.to_page(x, y), self.event_time)
        elif button == mouse.RIGHT:
            self.inputs.right_click(self.event_time)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.inputs.lift()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.inputs.wheel(wheel_notches(scroll_y))

    def _name(self, symbol: int | None) -> str:
        """Name a key. One that the player has bound under pyglet's name for it keeps that name."""
        if symbol is not None and plain_name(symbol) in self.app.settings.keys.values():
            return plain_name(symbol)
        return key_name(symbol)

    def _edit(self, edit: Edit, *, select: bool) -> None:
        if not (self.app.focused and (self.app.stack.top.typing or edit in _FOR_ANY_SCENE)):
            return
        scene = self.app.ready()
        if edit is Edit.PASTE:
            scene.type(" ".join(self.clipboard().split()))
        elif copied := scene.edit(edit, select=select):
            self.set_clipboard_text(copied)
