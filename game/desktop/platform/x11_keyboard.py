"""Mends how pyglet hears the keyboard on X11, and reads the clipboard safely on every system."""

import contextlib
import ctypes
import locale
import sys
import time
from collections.abc import Iterator
from typing import Any

import arcade
from pyglet.window import key

from game.desktop.platform.key_names import UNLOCKED_NUMBER_PAD, X11_LETTERS

ON_X11 = any(kind.__name__ == "XlibWindow" for kind in arcade.Window.__mro__)
CLIPBOARD_SECONDS = 1.0  # the program that holds the clipboard gets this long to hand it over
_UTF8_LOCALES = ("C.UTF-8", "en_US.UTF-8")
_HOME_ROW_FIRST_KEY = 38
_GROUP_BITS = 0x6000  # of an event's state: which of the keyboard's layouts is in use

xlib: Any = None
if ON_X11:
    from pyglet.libs.x11 import xlib


def choose_utf8_locale() -> bool:
    """Have Xlib read keys as UTF-8, in the player's locale or else another. Says if it can."""
    before = locale.setlocale(locale.LC_CTYPE)
    for name in (before, *_UTF8_LOCALES):
        with contextlib.suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, name)
            if locale.getencoding().upper() == "UTF-8" and xlib.XSupportsLocale():
                return True
    locale.setlocale(locale.LC_CTYPE, before)
    return False


class X11KeyboardWindow(arcade.Window):
    """Reads keys in any layout and locale, and leaves none of them stuck down."""

    event_time: float | None = None  # when the press being handled was made, by the system's clock
    _focus_lost = False
    _clipboard_deadline: float | None = None
    _x_ic: Any
    _x_display: Any
    _window: Any
    pressed_keys: set[int]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._symbol_of: dict[int, int] = {}  # for each key that is down, by its number
        if ON_X11:
            # pyglet sets up dead keys only if the locale was UTF-8 when it was imported.
            vars(sys.modules["pyglet.window.xlib"])["_have_utf8"] = choose_utf8_locale()
        super().__init__(*args, **kwargs)

    def clipboard(self) -> str:
        """Return the clipboard's text, or nothing if it is not text or its owner has hung."""
        self._clipboard_deadline = time.monotonic() + CLIPBOARD_SECONDS
        try:
            return str(self.get_clipboard_text())
        except (UnicodeError, TimeoutError, AttributeError):  # the last is macOS's empty one
            return ""
        finally:
            self._clipboard_deadline = None

    def forget_held_keys(self) -> None:
        """pyglet ignores a key until it has seen it let go, which may be in another window."""
        self._symbol_of.clear()
        if ON_X11:
            self.pressed_keys.clear()

    def dispatch_platform_event(self, e: Any) -> None:
        # pyglet calls this over and over while it waits for the clipboard.
        if self._clipboard_deadline is not None and time.monotonic() > self._clipboard_deadline:
            raise TimeoutError
        with self._handling(e):
            super().dispatch_platform_event(e)

    def dispatch_platform_event_view(self, e: Any) -> None:
        with self._handling(e):
            super().dispatch_platform_event_view(e)

    @contextlib.contextmanager
    def _handling(self, event: Any) -> Iterator[None]:
        """Note when a press was made, and see that one can always win the focus back."""
        if event.type in (xlib.FocusIn, xlib.FocusOut):
            self._focus_lost = event.type == xlib.FocusOut
        elif event.type in (xlib.KeyPress, xlib.ButtonPress):
            self.event_time = event.xkey.time / 1000 or None
            # With no window manager, nobody says that the focus is back, or gives it back.
            if self._focus_lost and event.type == xlib.KeyPress and not event.xany.send_event:
                self._focus_lost = False
                self.dispatch_event("on_activate")
            elif self._focus_lost and event.type == xlib.ButtonPress and event.xbutton.button == 1:
                self.activate()
        try:
            yield
        finally:
            self.event_time = None

    def _map(self) -> None:
        """While it maps the window, pyglet throws events away, and a key's release may be one."""
        super()._map()
        down = ctypes.create_string_buffer(32)  # a bit for each key
        xlib.XQueryKeymap(self._x_display, down)
        for number in [it for it in self._symbol_of if not down.raw[it // 8] >> it % 8 & 1]:
            self.pressed_keys.discard(self._symbol_of.pop(number))

    def _event_text_symbol(self, ev: Any) -> tuple[str | None, int | None]:
        """Return what a key types and which key it is, in place of pyglet's own reading."""
        number = ev.xkey.keycode  # it is 0 for the letter that ends a dead key's sequence
        symbol = (self._symbol_of.get(number) or _symbol(ev.xkey)) if number else None
        # Under the pointer, keys go to an inner window, which the dead keys' filter does not know.
        taken = xlib.XFilterEvent(ev, self._window)
        if ev.type != xlib.KeyPress:
            self._symbol_of.pop(number, None)
            return None, symbol
        if symbol is not None:  # Shift or the layout may change before it is let go
            self._symbol_of[number] = symbol
        return None if taken else self._text(ev.xkey), symbol

    def _text(self, press: Any) -> str | None:
        letters = ctypes.create_string_buffer(256)
        room, keysym, status = len(letters) - 1, xlib.KeySym(), ctypes.c_int()
        if self._x_ic:
            xlib.Xutf8LookupString(self._x_ic, press, letters, room, keysym, status)
        else:
            xlib.XLookupString(press, letters, room, keysym, None)
        try:
            text = letters.value.decode("utf-8")
        except UnicodeDecodeError:
            text = letters.value.decode("latin-1")
        return text if text and text.isprintable() else None


def _symbol(press: Any) -> int:
    """Return pyglet's symbol for a key. In a layout with no Latin letters, it goes by its place."""
    number = press.keycode
    if number in X11_LETTERS and _keysym(press, _HOME_ROW_FIRST_KEY, _GROUP_BITS) > ord("ÿ"):
        return ord(X11_LETTERS[number].lower())
    keysym = _keysym(press, number, ~0)
    if ord("A") <= keysym <= ord("Z"):
        return ord(chr(keysym).lower())
    if key.symbol_string(keysym) == str(keysym):  # pyglet has no name for it
        return int(key.user_key(number))
    return int(UNLOCKED_NUMBER_PAD.get(keysym, keysym))


def _keysym(press: Any, number: int, state_bits: int) -> int:
    """Ask what a key would mean, with some of the modifiers of a press."""
    asked, keysym = type(press).from_buffer_copy(press), xlib.KeySym()
    asked.keycode, asked.state = number, press.state & state_bits
    xlib.XLookupString(asked, ctypes.create_string_buffer(16), 15, keysym, None)
    return int(keysym.value)
