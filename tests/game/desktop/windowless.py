"""Plays the game with no window. Scenes only list their pictures, so layout needs none."""

import math
import time
from dataclasses import replace

from components.tiles import parse_tile
from game.base.crash_log import apology, write_log
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.double_presses import (
    DOUBLE_CLICK_SECONDS,
    DOUBLE_PRESS_SECONDS,
    SAME_SPOT,
    Click,
    PressTime,
)
from game.desktop.core.inputs import Inputs
from game.desktop.first_scenes import open_apology, open_title
from game.phones.listen_address import ListenAddress
from game.rounds.history import RoundHistory
from tests.game.desktop.hands import Mouse

FRAME = 1 / 30
LOOPBACK = ListenAddress("127.0.0.1")  # no test listens anywhere else


class WindowlessDriver:
    def __init__(self, folder, seed=5):
        self.folder, self.heard = folder, []
        self.clock, self._last_press = 0.0, (None, None, 0.0)
        self._last_click = None
        self.begin(seed)
        self.app.phones.listen = LOOPBACK
        self.app.sounds.play = self.heard.append
        self.wait(0.6)

    def begin(self, seed):
        self.app = App(self.folder, seed, lambda name, volume: None)
        self.inputs = Inputs(self.app)
        open_title(self.app)

    def advance(self, seconds):
        self.inputs.update(seconds)
        self.app.update(seconds)

    def look_first(self, press):
        """Nobody means to press a key or a spot again the instant that its target has changed."""
        last, scene, when = self._last_press
        spots = isinstance(press, tuple) and isinstance(last, tuple)
        again = math.dist(press, last) <= SAME_SPOT + 1 if spots else press == last
        left = (DOUBLE_CLICK_SECONDS if spots else DOUBLE_PRESS_SECONDS) + when - self.clock
        while again and left > -0.01 and (scene is not self.scene or self._is_new_there(press)):
            self.wait(0.1)
            left -= 0.1
        if isinstance(press, tuple):
            self._last_click = Click(PressTime(0), press, self.scene, self.controls)
        self._last_press = (press, self.scene, self.clock)

    def _is_new_there(self, press):
        if not isinstance(press, tuple):
            return False
        return Click(PressTime(0.1), press, self.scene, self.controls).repeats(self._last_click)

    def key(self, *names):
        for name in names:
            self.look_first(name)
            self.inputs.key(name)
            self.inputs.release(Device.KEYBOARD, name)
            self.wait(0.1)

    def point(self, x, y):
        for _ in range(2):
            self.inputs.point(x, y)
        self.wait()

    def click(self, x, y):
        self.point(x, y)
        self.look_first((x, y))
        self.inputs.click(x, y)
        self.wait()

    def crash(self, error):
        self.app.games.rescue()
        self.app.close()
        self.begin(0)
        self.app.phones.listen = LOOPBACK
        log = write_log(error, self.folder)
        open_apology(self.app, apology(error, log), log)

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
            self.advance(seconds / steps)
            self.clock += min(0.1, seconds / steps)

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

    def point_out(self, action):
        self.app.ready().board.point_out(action)

    def centre(self, tile):
        return self.scene.board.stage.grid.centre(parse_tile(tile))

    def party(self, names, position=None):
        """Straight to the first turn, on a given position if there is one."""
        Mouse(self).press("play")
        Mouse(self).press("begin")
        for name in names:
            self.evening.session.sign_in(name)
        self.evening.session.move_on()
        if position is not None:
            self.evening.session.replace_round(
                RoundHistory(replace(position, to_move=0), mods=self.evening.session.round.mods)
            )
        self.settle()
