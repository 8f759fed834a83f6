"""Presses keys on a screen of its own, as X11 sends them, and prints what pyglet then reports.

It changes that screen's keyboard map, so `test_keys_x11.py` runs it under a new Xvfb.
"""

import ctypes
import json

import pyglet
from pyglet.libs.x11 import xlib

from game.desktop.platform.key_names import key_name
from game.desktop.platform.x11_keyboard import X11KeyboardWindow

ONE, EQUALS, W, E, A, J, SEMICOLON, DOWN, NUMBER_PAD_4 = 10, 21, 25, 26, 38, 44, 47, 116, 83
GERMAN = {SEMICOLON: 0xF6, EQUALS: 0xFE51}  # ö and the dead acute accent
RUSSIAN = {A: 0x6C6, J: 0x6CF}
HEBREW = {A: 0xCF9, W: ord("'")}
ARABIC = {J: 0x100FEFB}  # lam with alef, which types two letters at once


class Listener(X11KeyboardWindow):
    def on_key_press(self, symbol, modifiers):
        heard["keys"].append(key_name(symbol))

    def on_text(self, text):
        heard["text"] += text

    def on_activate(self):
        heard["keys"].append("focus")

    def on_deactivate(self):
        self.forget_held_keys()


def remap(layout):
    for number, keysym in layout.items():
        xlib.XChangeKeyboardMapping(display, number, 1, ctypes.pointer(xlib.KeySym(keysym)), 1)
    xlib.XSync(display, False)
    window.display.select()


def send(kind, number=0, state=0):
    """A key goes to the inner window, as it does while the pointer is over the game."""
    event = xlib.XEvent()
    event.xkey.type, event.xkey.display = kind, display
    event.xkey.window = window._window if kind == xlib.FocusOut else window._view
    event.xkey.keycode, event.xkey.state = number, state
    xlib.XPutBackEvent(display, event)
    window.display.select()


def tap(*numbers):
    for number in numbers:
        send(xlib.KeyPress, number)
        send(xlib.KeyRelease, number)


def case(name):
    global heard
    heard = results[name] = {"keys": [], "text": ""}


if __name__ == "__main__":
    results = {}
    case("start")
    pyglet.window.Window._enable_event_queue = False
    window = Listener(64, 64, antialiasing=False)
    display = window._x_display
    remap(GERMAN)
    case("umlaut")
    tap(SEMICOLON)
    case("dead key")
    tap(EQUALS, E)
    case("shift let go first")
    for _ in range(2):
        send(xlib.KeyPress, ONE, xlib.ShiftMask)
        send(xlib.KeyRelease, ONE)
    case("number pad")
    tap(NUMBER_PAD_4)
    case("let go elsewhere")
    send(xlib.KeyPress, DOWN)
    send(xlib.FocusOut)
    tap(DOWN)
    case("let go while hidden")
    send(xlib.KeyPress, DOWN)
    window.set_visible(False)
    window.set_visible(True)
    tap(DOWN)
    for name, layout, number in (("ru", RUSSIAN, J), ("il", HEBREW, W), ("ara", ARABIC, J)):
        remap(layout)
        case(name)
        tap(number)
    print(json.dumps(results))
