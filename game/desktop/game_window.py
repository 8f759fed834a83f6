"""The real window: it feeds input and time to the app, and draws only when something changed."""

import sys
import time
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import arcade
import pyglet
from pyglet.window import key, mouse

from components.lobby import SLEEP_SECONDS, Pause
from game.base.mod_errors import ModError
from game.desktop.core.app import FADE_SECONDS, App, Device
from game.desktop.core.gamepads import Gamepads
from game.desktop.core.inputs import Inputs
from game.desktop.core.open_folder import open_folder
from game.desktop.core.preload_modules import after_launch
from game.desktop.core.speaker import Speaker
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.menus.title_scene import TitleScene
from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas
from game.desktop.render.renderer import Renderer
from game.storage.mod_library import ModLibrary
from game.storage.save_store import Slot
from resources import art
from resources.controls import Intent
from resources.words import say

SHARPEN_AFTER = 0.25  # pictures are redrawn once a resize has settled
STILL_FRAME = 1.5  # a still screen is looked at this often, and whenever a clock ticks
LIVELY_RATE, RESTING_RATE = 1 / 60, 1 / 20
WARM_AFTER = 0.5  # once the title screen has faded in
MUSIC_AFTER = 1.0


class GameWindow(arcade.Window):
    # arcade cannot pass `file_drops` on to pyglet, which reads this as it makes the window.
    _file_drops = property(lambda self: True, lambda self, wanted: None)

    def __init__(self, folder: Path, seed: int, mods: ModLibrary | None = None) -> None:
        self._started = False
        self.app: App
        self.pads: Gamepads
        super().__init__(
            *_opening_size(), "Sporefield", resizable=True, antialiasing=False, vsync=True
        )
        self.set_minimum_size(640, 400)
        self.renderer = Renderer(self)
        self.speaker = Speaker()
        self._chores = chain([self._wear_icon], after_launch(self.speaker.prepare))
        self._rate, self._shown = LIVELY_RATE, False
        self.begin(folder, seed, mods)
        self._started = True

    def begin(self, folder: Path, seed: int, mods: ModLibrary | None = None) -> None:
        """Start from the title screen, with nobody signed in."""
        if self._started:
            self.app.close()
            self.pads.close()
        self._folder = folder
        self.app = App(folder, seed, self.speaker.play, mods)
        self.app.report = _report_trouble
        self.app.go(TitleScene(self.app))
        self.inputs = Inputs(self.app)
        self.pads = Gamepads(self.app, self.inputs)
        self.canvas = Canvas()  # the frame on screen
        self._wall_clock = time.time()
        self._age = self._undrawn = self._since_resize = 0.0
        self._pulse: object = None
        self._unfinished = False  # some of its text is still to be drawn

    def apologise(self, error: Exception) -> None:
        """Start again from the title screen, and say where the log is."""
        from game.base.crash_log import apology, write_log

        old, log = self.app, write_log(error, self._folder)
        saved = any(map(old.keeper.has_save, Slot))
        self.begin(self._folder, old.fresh_seed(), old.mods)
        self.app.dev = old.dev
        self.pads.discover()
        self.set_update_rate(self._rate)  # pyglet drops a timer whose call has raised
        self.renderer.start_afresh()
        print(words := apology(error, log), file=sys.stderr)
        answers = (
            [(say("mishap.folder"), partial(open_folder, self.app, log.parent))] if log else []
        )
        body = words + f"\n\n{say('mishap.saved')}" * saved
        self.app.push(QuestionScene(self.app, say("mishap.title"), body, answers))

    def _wear_icon(self) -> None:
        icon = art.render("ui/icon", 1.28).image
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -icon.width * 4))

    def on_update(self, delta_time: float) -> None:
        # On Linux the frame timer stands still during sleep; only the wall clock shows the gap.
        gap, self._wall_clock = time.time() - self._wall_clock, time.time()
        self.advance(gap if gap >= SLEEP_SECONDS else delta_time)
        if self._started:
            busy = self._age < WARM_AFTER or self._do_a_chore() or self.inputs.waiting
            rate = LIVELY_RATE if busy or self.app.lively or self.app.stirred > 0 else RESTING_RATE
            if rate != self._rate:
                self.set_update_rate(rate)
                self._rate = rate

    def _do_a_chore(self) -> bool:
        """Returns whether there was one."""
        if picture := self.app.scene.upcoming():
            self.renderer.prepare(picture)
        elif chore := next(self._chores, None):
            chore()
        else:
            return False
        return True

    def advance(self, seconds: float) -> None:
        app = self.app
        self.inputs.update(seconds)
        app.update(seconds)
        self._age += seconds
        self._undrawn += seconds
        self._since_resize += seconds
        if self._since_resize >= SHARPEN_AFTER and self.renderer.detail != self.renderer.zoom:
            self.renderer.sharpen()
            self.on_expose()
        if self._age >= MUSIC_AFTER:
            self.speaker.set_music((app.settings.music / 100) ** 2 * app.focused)
        if app.settings.fullscreen != self.fullscreen:
            self.set_fullscreen(app.settings.fullscreen)
        if app.quitting:
            self.close()

    def draw(self, dt: float) -> None:
        app, pulse = self.app, self.app.pulse()
        moving = app.lively or app.stirred > 0 or self._unfinished
        if not (moving or pulse != self._pulse or self._undrawn >= STILL_FRAME):
            return
        self._undrawn, self._pulse = 0, pulse
        canvas = app.compose()
        changed = (canvas.layers, canvas.backdrop) != (self.canvas.layers, self.canvas.backdrop)
        if changed or self._unfinished:
            dark = not self._shown  # the first frame is all fade
            hurried = dark or (moving and app.scene.hurried and app.scene.age > FADE_SECONDS)
            self.paint(canvas, hurried=hurried, still=not moving)
            self._shown = True
            self.flip()

    def paint(self, canvas: Canvas, *, hurried: bool = False, still: bool = False) -> None:
        self.switch_to()
        self.canvas = canvas
        self._unfinished = not self.renderer.draw(canvas, hurried=hurried, still=still)

    def close(self) -> None:
        if self._started:
            self._started = False
            self.app.close()
            self.speaker.close()
        super().close()

    def on_resize(self, width: int, height: int) -> None:
        if self._started and width and height:
            self.renderer.resize()
            self._since_resize = 0
            self.on_expose()

    def on_expose(self) -> None:
        if self._started:
            self.canvas = Canvas()
            self.app.stir()

    def on_activate(self) -> None:
        if self._started:
            self.app.focused = True

    def on_deactivate(self) -> None:
        if self._started:
            self.app.focused = False
            self.inputs.release_all()
            self.app.interrupt(Pause.UNFOCUSED)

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
        self.app.scene.drag(*self.renderer.to_page(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.inputs.click(*self.renderer.to_page(x, y))
        elif button == mouse.RIGHT:
            self.app.ready().intend(Intent.BACK)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.app.scene.release()
        self.app.stir()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        told = [self.app.keeper.shelf.bring_in(Path(path)) for path in paths]
        self.app.notify("\n".join(told[:4]), 8)


def _report_trouble(app: App, fault: ModError) -> None:
    from game.desktop.menus.mod_failure import report_trouble

    report_trouble(app, fault)


def _key_name(symbol: int) -> str:
    name: str = key.symbol_string(symbol)
    return name if name.isidentifier() else f"KEY_{symbol:X}"


def _opening_size() -> tuple[int, int]:
    """The page's own size, or less on a smaller screen."""
    screen = pyglet.display.get_display().get_default_screen()
    share = min(1.0, screen.width / PAGE.w, screen.height / PAGE.h)
    share *= 1 if share == 1 else 0.9
    return round(PAGE.w * share), round(PAGE.h * share)
