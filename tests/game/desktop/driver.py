"""Plays the real window with real events: keys, a mouse, a finger or a pad."""

import sys

import arcade
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import _parse_mapping
from pyglet.window import key, mouse

from tests.game.desktop.hands import Arrows
from tests.game.desktop.platform.fake_pads import database_of
from tests.game.desktop.windowless import WindowlessDriver

STEAM_DECK = "03000000de2800000512000011010000"
DECKS_LINE = next(line for line in database_of("linux") if line.startswith(STEAM_DECK))


class FakePad(Device):
    """Raw buttons and axes, behind pyglet's own mapping for a Steam Deck."""

    def __init__(self):
        super().__init__(None, "Steam Deck")
        self.buttons = [Button(f"button {n}") for n in range(24)]
        self.axes = [AbsoluteAxis(f"axis {n}", -32768, 32767) for n in range(10)]
        self.mapping = _parse_mapping(DECKS_LINE)
        self.controller = Controller(self, self.mapping)

    def get_controls(self):
        return self.buttons + self.axes

    def get_guid(self):
        return STEAM_DECK

    def hold(self, name, down=True):
        self.buttons[self.mapping[name].index].value = down

    def press(self, name):
        self.hold(name)
        self.hold(name, False)

    def lean(self, axis, share):
        self.axes[self.mapping[axis].index].value = round(32767 * share)


class Driver(WindowlessDriver):
    def __init__(self, window, folder, seed=5):
        self.window = window
        super().__init__(folder, seed)

    def begin(self, seed):
        self.window.begin(self.folder, seed)
        self.app = self.window.app

    def advance(self, seconds):
        self.window.advance(seconds)

    def crash(self, error):
        self.app.games.rescue()
        self.window.apologise(error)
        self.app = self.window.app

    def event(self, name, *arguments):
        # Past pyglet's queue, which otherwise holds events until its loop runs.
        getattr(self.window, name)(*arguments)

    def key(self, *names):
        for name in names:
            self.look_first(name)
            self.event("on_key_press", getattr(key, name), 0)
            self.event("on_key_release", getattr(key, name), 0)
            self.wait(0.1)

    def type(self, text):
        for letter in text:
            self.event("on_key_press", ord(letter.lower()), 0)
            self.event("on_text", letter)
            self.event("on_key_release", ord(letter.lower()), 0)

    def point(self, x, y):
        spot = self.window.renderer.to_window(x, y)
        for _ in range(2):
            self.event("on_mouse_motion", *spot, 1, 1)
        self.wait()

    def touch(self, x, y):
        spot = self.window.renderer.to_window(x, y)
        self.wait(0.2)
        self.look_first((x, y))
        self.event("on_mouse_motion", *spot, 0, 0)
        self.event("on_mouse_press", *spot, mouse.LEFT, 0)
        self.wait()

    def click(self, x, y):
        self.point(x, y)
        self.look_first((x, y))
        self.event("on_mouse_press", *self.window.renderer.to_window(x, y), mouse.LEFT, 0)
        self.wait()

    def resize(self, width, height):
        self.window.set_size(width, height)
        if sys.platform == "win32":  # Wine resizes the picture only as it reads its messages
            self.window.dispatch_events()
        self.window.flip()  # the picture only takes the window's new size after a frame
        self.event("on_resize", width, height)
        self.wait(0.3)

    def picture(self):
        self.window.renderer.start_afresh()  # a sprite's place in the atlas can round a pixel
        self.window.paint(self.app.compose())
        return arcade.get_image().convert("RGB")


class Pad(Arrows):
    def __init__(self, driver):
        super().__init__(driver)
        self.pad = FakePad()
        driver.window.pads.on_connect(self.pad.controller)

    def button(self, name):
        self.driver.look_first({"a": "ENTER", "b": "ESCAPE"}.get(name, name))
        self.pad.press(name)
        self.driver.wait(0.1)

    def steer(self, direction):
        self.button(f"dp{direction}")

    def confirm(self):
        self.button("a")

    def back(self):
        self.button("b")
