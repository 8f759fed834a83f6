"""The real window: it feeds input and time to the app, and draws only when something changed."""

import time
from itertools import chain
from pathlib import Path

import pyglet

from components.lobby import SLEEP_SECONDS
from game.desktop.core.app import App
from game.desktop.core.gamepads import Gamepads
from game.desktop.core.input_window import InputWindow
from game.desktop.core.inputs import Inputs
from game.desktop.core.preload_modules import after_launch
from game.desktop.core.scene_stack import FADE_SECONDS
from game.desktop.core.sounds import loudness
from game.desktop.core.speaker import Speaker
from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas
from game.desktop.render.renderer import Renderer
from game.storage.mod_library import ModLibrary
from resources import art

SHARPEN_AFTER = 0.25  # pictures are redrawn once a resize has settled
STILL_FRAME = 1.5  # a still screen is looked at this often, and whenever a clock ticks
LIVELY_RATE, RESTING_RATE = 1 / 60, 1 / 20
WARM_AFTER = 0.5  # once the title screen has faded in
MUSIC_AFTER = 1.0


class AppWindow(InputWindow):
    """Runs an `App` in a real window. A subclass says which scene comes first."""

    # arcade cannot pass `file_drops` on to pyglet, which reads this as it makes the window.
    _file_drops = property(lambda self: True, lambda self, wanted: None)

    def __init__(self, folder: Path, seed: int, mods: ModLibrary | None = None) -> None:
        self._started = False
        self.pads: Gamepads
        super().__init__(
            *_opening_size(), "Sporefield", resizable=True, antialiasing=False, vsync=True
        )
        self.set_minimum_size(640, 400)
        self.renderer = Renderer(self)
        self.speaker = Speaker()
        self._preloads = chain([self._set_our_icon], after_launch(self.speaker.prepare))
        self._rate, self._shown = LIVELY_RATE, False
        self.begin(folder, seed, mods)
        self._started = True

    def begin(self, folder: Path, seed: int, mods: ModLibrary | None = None) -> None:
        """Start from the first scene, with nobody signed in."""
        if self._started:
            self.app.close()
            self.pads.close()
        self._folder = folder
        self.app = App(folder, seed, self.speaker.play, mods)
        self._open_first_scene()
        self.inputs = Inputs(self.app)
        self.pads = Gamepads(self.app, self.inputs)
        self.canvas = Canvas()  # the frame on screen
        self._wall_clock = time.time()
        self._age = self._undrawn = self._since_resize = 0.0
        self._still_state: object = None
        self._unfinished = False  # some of its text is still to be drawn

    def _open_first_scene(self) -> None:
        raise NotImplementedError

    def _set_our_icon(self) -> None:
        icon = art.render("ui/icon", 1.28).image
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -icon.width * 4))

    def on_update(self, delta_time: float) -> None:
        # On Linux the frame timer stands still during sleep; only the wall clock shows the gap.
        gap, self._wall_clock = time.time() - self._wall_clock, time.time()
        self.advance(gap if gap >= SLEEP_SECONDS else delta_time)
        if self._started:
            busy = self._age < WARM_AFTER or self._preload_something() or self.inputs.waiting
            rate = (
                LIVELY_RATE if busy or self.app.lively or self.app.redraw_for > 0 else RESTING_RATE
            )
            if rate != self._rate:
                self.set_update_rate(rate)
                self._rate = rate

    def _preload_something(self) -> bool:
        """Do one piece of work ahead of time. Returns whether there was any left."""
        if picture := self.app.stack.top.upcoming():
            self.renderer.prepare(picture)
        elif preload := next(self._preloads, None):
            preload()
        else:
            return False
        return True

    def advance(self, seconds: float) -> None:
        """Let time pass for the app, and follow its wishes about the window."""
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
            self.speaker.set_music(loudness(app.settings.music) * app.focused)
        if app.settings.fullscreen != self.fullscreen:
            self.set_fullscreen(app.settings.fullscreen)
        if app.quitting:
            self.close()

    def draw(self, dt: float) -> None:
        app, state = self.app, self.app.still_state()
        moving = app.lively or app.redraw_for > 0 or self._unfinished
        if not (moving or state != self._still_state or self._undrawn >= STILL_FRAME):
            return
        self._undrawn, self._still_state = 0, state
        canvas = app.compose()
        changed = (canvas.layers, canvas.backdrop) != (self.canvas.layers, self.canvas.backdrop)
        if changed or self._unfinished:
            dark = not self._shown  # the first frame is all fade
            hurried = dark or (
                moving and app.stack.top.hurried and app.stack.top.age > FADE_SECONDS
            )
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

    def on_close(self) -> None:
        """The window's own close button asks first too, if there is unsaved work."""
        self.app.request_quit()
        if self.app.quitting:
            self.close()

    def on_resize(self, width: int, height: int) -> None:
        if self._started and width and height:
            self.renderer.resize()
            self._since_resize = 0
            self.on_expose()

    def on_expose(self) -> None:
        if self._started:
            self.canvas = Canvas()
            self.app.request_redraw()


def _opening_size() -> tuple[int, int]:
    """Return the page's own size, or less on a smaller screen."""
    screen = pyglet.display.get_display().get_default_screen()
    share = min(1.0, screen.width / PAGE.w, screen.height / PAGE.h)
    share *= 1 if share == 1 else 0.9
    return round(PAGE.w * share), round(PAGE.h * share)
