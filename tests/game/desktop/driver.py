"""Plays the real window with real events: keys, a mouse, a finger or a pad."""

import time
from collections import deque
from dataclasses import replace
from functools import cache

import arcade
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import get_mapping
from pyglet.window import key, mouse

from components.tiles import column_row, parse_tile
from game.desktop.field.board_widget import BOARD
from game.rounds.history import RoundHistory
from resources.controls import DIRECTIONS, Intent

STEAM_DECK = "03000000de2800000512000011010000"
FRAME = 1 / 30


class FakePad(Device):
    """Raw buttons and axes, behind pyglet's own mapping for a Steam Deck."""

    def __init__(self):
        super().__init__(None, "Steam Deck")
        self.buttons = [Button(f"button {n}") for n in range(24)]
        self.axes = [AbsoluteAxis(f"axis {n}", -32768, 32767) for n in range(10)]
        self.mapping = get_mapping(STEAM_DECK)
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


class Driver:
    def __init__(self, window, folder, seed=5):
        self.window = window
        window.begin(folder, seed)
        self.app = window.app
        self.heard = []
        self.app.sounds.play = self.heard.append
        self.wait(0.6)

    @property
    def evening(self):
        return self.app.games.party

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def screen(self):
        return type(self.app.stack.top).__name__

    @property
    def controls(self):
        self.app.compose()
        return self.scene.controls

    def words(self):
        return " ".join(label.text for label in self.app.compose().labels)

    def wait(self, seconds=FRAME):
        steps = max(1, round(seconds / 0.1))
        for _ in range(steps):
            self.window.advance(seconds / steps)

    def settle(self):
        """Wait until nothing is being animated, and every guard against haste is over."""
        self.wait()
        while getattr(self.scene, "board", None) and self.scene.board.busy:
            self.wait(0.1)
        self.wait(0.7)

    def until(self, done):
        """For what the bots' process does. Real time passes, but almost none in the game."""
        deadline = time.monotonic() + 120
        while not done():
            assert time.monotonic() < deadline
            time.sleep(0.02)
            self.wait(0.002)

    def event(self, name, *arguments):
        # Past pyglet's queue, which otherwise holds events until its loop runs.
        getattr(self.window, name)(*arguments)

    def key(self, *names):
        for name in names:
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
        self.event("on_mouse_motion", *spot, 0, 0)
        self.event("on_mouse_press", *spot, mouse.LEFT, 0)
        self.wait()

    def click(self, x, y):
        self.point(x, y)
        self.event("on_mouse_press", *self.window.renderer.to_window(x, y), mouse.LEFT, 0)
        self.wait()

    def point_out(self, action):
        self.app.ready().board.point_out(action)

    def centre(self, tile):
        return self.scene.board.stage.grid.centre(parse_tile(tile))

    def resize(self, width, height):
        self.window.set_size(width, height)
        self.window.flip()  # the picture only takes the window's new size after a frame
        self.event("on_resize", width, height)
        self.wait(0.3)

    def picture(self):
        self.window.renderer.start_afresh()  # a sprite's place in the atlas can round a pixel
        self.window.paint(self.app.compose())
        return arcade.get_image().convert("RGB")

    def party(self, names, position=None):
        """Straight to the first turn, on a given position if there is one."""
        Mouse(self).press("play")
        for name in names:
            self.evening.session.sign_in(name)
        self.evening.session.move_on()
        if position is not None:
            self.evening.session.replace_round(
                RoundHistory(replace(position, to_move=0), mods=self.evening.session.round.mods)
            )
        self.settle()


class Hand:
    """One way of playing. It presses controls by name, and plays actions on the field."""

    def __init__(self, driver):
        self.driver = driver

    def play(self, action):
        driver = self.driver
        if "reveal" in driver.controls:
            self.press("reveal")
        if action.verb == "pass":
            self.press("prompt pass")
            self.press("prompt pass")
            return
        tiles = [at for at in (action.origin, action.target) if at is not None]
        driver.app.compose()
        picker = driver.scene.board.picker
        if not tiles:
            self.press(f"special {picker.specials.index(action)}")
        for at in tiles * (2 if len(tiles) == 1 and tiles[0] in picker.movers else 1):
            self.press_tile(at)
        if menu := driver.scene.board.picker.menu:
            self.press(f"option {menu.index(action)}")


class Mouse(Hand):
    def reach(self, name):
        box = self.driver.controls[name].box
        self.driver.point(box.cx, box.cy)

    def press(self, name):
        box = self.driver.controls[name].box
        self.driver.click(box.cx, box.cy)

    def press_tile(self, at):
        self.driver.click(*self.driver.scene.board.stage.grid.centre(at))

    def back(self):
        controls = self.driver.controls
        self.press(
            next(name for name in ("back", "prompt back", "resume", "no 0") if name in controls)
        )


class Finger(Mouse):
    def press(self, name):
        control = self.driver.controls[name]
        for _ in range(2 if control.careful and self.driver.scene.focus != name else 1):
            self.driver.touch(control.box.cx, control.box.cy)

    def press_tile(self, at):
        board = self.driver.scene.board
        selected = board.picker.selected
        chosen = [a for a in board.picker.actions if selected is not None and a.origin == selected]
        for _ in range(2 if [a.target for a in chosen].count(at) == 1 else 1):
            self.driver.touch(*board.stage.grid.centre(at))


class Arrows(Hand):
    _layout = None

    def steer(self, direction):
        self.driver.key(direction.name)

    def confirm(self):
        self.driver.key("ENTER")

    def back(self):
        self.driver.key("ESCAPE")

    def reach(self, name):
        scene = self.driver.scene
        for step in range(200):
            # Each press lists the controls anyway, so they are only listed again at the ends.
            controls = scene.controls
            if not step or scene.focus == name or not {name, scene.focus} <= set(controls):
                controls = self.driver.controls
            if scene.focus == name:
                return
            layout = [(key, control.box) for key, control in controls.items()]
            if (scene, layout) != self._layout:
                self._layout, self._neighbour = (scene, layout), cache(scene.neighbour)
            self.steer(self._first_step(scene, controls, name))
        raise AssertionError(f"never reached {name} on {self.driver.screen}")

    def press(self, name):
        self.reach(name)
        self.confirm()

    def press_tile(self, at):
        self.reach(BOARD)
        picker = self.driver.scene.board.picker
        (x, y), (to_x, to_y) = column_row(picker.cursor), column_row(at)
        for direction, count in zip(
            DIRECTIONS, (to_y - y, y - to_y, x - to_x, to_x - x), strict=True
        ):
            for _ in range(count):
                self.steer(direction)
        self.confirm()

    def _first_step(self, scene, controls, goal):
        if scene.focus.startswith("option"):
            return Intent.RIGHT
        seen, queue = {scene.focus}, deque([(scene.focus, None)])
        while queue:
            name, first = queue.popleft()
            if name == goal:
                return first
            turns_a_value = controls[name].nudge and name != BOARD
            for direction in (Intent.UP, Intent.DOWN) if turns_a_value else DIRECTIONS:
                other = self._neighbour(name, direction)
                if other and other not in seen:
                    seen.add(other)
                    queue.append((other, first or direction))
        raise AssertionError(f"no arrows lead from {scene.focus} to {goal} on {self.driver.screen}")


class Pad(Arrows):
    def __init__(self, driver):
        super().__init__(driver)
        self.pad = FakePad()
        driver.window.pads.on_connect(self.pad.controller)

    def button(self, name):
        self.pad.press(name)
        self.driver.wait(0.1)

    def steer(self, direction):
        self.button(f"dp{direction}")

    def confirm(self):
        self.button("a")

    def back(self):
        self.button("b")
