"""The real window: it feeds input and time to the app, and draws only when something changed."""

import gc
import time
from contextlib import suppress
from itertools import chain, filterfalse, islice
from pathlib import Path

import arcade  # noqa: F401  (first, or importing pyglet's pads would make a second, hidden window)
import pyglet

from components.lobby import SLEEP_SECONDS
from game.desktop.core.app import App
from game.desktop.core.gamepads import Gamepads
from game.desktop.core.input_window import InputWindow
from game.desktop.core.inputs import Inputs
from game.desktop.core.preload_modules import after_launch
from game.desktop.core.sounds import loudness
from game.desktop.core.speaker import Speaker
from game.desktop.platform.fitted_window import FittedWindow
from game.desktop.platform.screens import screens
from game.desktop.platform.window_place import still_fitting
from game.desktop.render.canvas import Canvas
from game.desktop.render.renderer import Renderer
from game.storage.mod_library import ModLibrary
from resources import art

SHARPEN_AFTER = 0.25  # pictures are redrawn once a resize has settled
STILL_FRAME = 1.5  # a still screen is looked at this often, and whenever a clock ticks
LIVELY_RATE, RESTING_RATE = 1 / 60, 1 / 20
WARM_AFTER = 0.5  # once the title screen has faded in
MUSIC_AFTER = 1.0
MOST_UPCOMING = 200  # pictures asked for in a frame, since a scene may name the same one for ever


class AppWindow(InputWindow, FittedWindow):
    """Runs an `App` in a real window. A subclass says which scene comes first."""

    # arcade cannot pass `file_drops` on to pyglet, which reads this as it makes the window.
    _file_drops = property(lambda self: True, lambda self, wanted: None)

    def __init__(self, folder: Path, seed: int, mods: ModLibrary | None = None) -> None:
        self._started = False
        self.pads: Gamepads
        super().__init__("Sporefield")
        self.renderer = Renderer(self)
        self.speaker = Speaker()
        self._preloads = chain([self._set_our_icon], after_launch(self.speaker.prepare))
        self._rate = LIVELY_RATE
        self._rescaled = False  # it has come to a monitor with another scale
        self._settling: float | None = None  # seconds since it was last resized or moved
        self.begin(folder, seed, mods)
        self.show(self.app.settings.window)
        self._opened_at = self.place
        self.renderer.resize()
        self.renderer.sharpen()
        self._started = True

    def begin(self, folder: Path, seed: int, mods: ModLibrary | None = None) -> None:
        """Start from the first scene, with nobody signed in."""
        if self._started:
            self.app.close()
            self.pads.close()
        self._folder = folder
        self.app = App(folder, seed, self.speaker.play, mods)
        self.app.copy_text = lambda text: self.set_clipboard_text(text)
        self._open_first_scene()
        self.inputs = Inputs(self.app)
        self.pads = Gamepads(self.app, self.inputs)
        self.canvas = Canvas()  # the frame on screen
        self._wall_clock, self._frame_began = time.time(), time.perf_counter()
        self._age = self._undrawn = 0.0
        self._still_state: object = None
        self._base_scene = self.app.stack.base

    def _open_first_scene(self) -> None:
        raise NotImplementedError

    def _set_our_icon(self) -> None:
        icon = art.render("ui/icon", 1.28).image
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -icon.width * 4))

    def on_update(self, delta_time: float) -> None:
        # On Linux the frame timer stands still during sleep; only the wall clock shows the gap.
        gap, self._wall_clock = time.time() - self._wall_clock, time.time()
        self.inputs.end_frame(self._frame_began)
        self._frame_began = time.perf_counter()
        self.advance(gap if gap >= SLEEP_SECONDS else delta_time)
        if self._started:
            self._free_closed_screens()
            busy = self._age < WARM_AFTER or self._preload_something() or self.inputs.waiting
            busy = busy or self.app.phones.on  # a tap on a phone must not wait for a slow frame
            rate = (
                LIVELY_RATE if busy or self.app.lively or self.app.redraw_for > 0 else RESTING_RATE
            )
            if rate != self._rate:
                self.set_update_rate(rate)
                self._rate = rate

    def _free_closed_screens(self) -> None:
        """Collect garbage as a new screen begins to fade in, when a pause is not seen.

        A scene and its widgets hold each other, and with them a whole round. Python would leave
        dozens of those to pile up, and then free them all in the middle of some animation.
        """
        if self.app.stack.base is not self._base_scene:
            self._base_scene = self.app.stack.base
            gc.collect()

    def _preload_something(self) -> bool:
        """Do one piece of work ahead of time. Returns whether there was any left."""
        upcoming = islice(iter(self.app.stack.top.upcoming, None), MOST_UPCOMING)
        if picture := next(filterfalse(self.renderer.has, upcoming), None):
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
        self._settle(seconds)
        if self._age >= MUSIC_AFTER:
            self.speaker.set_music(loudness(app.settings.music) * app.watched)
        if app.settings.fullscreen != self.fullscreen:
            self.set_fullscreen(app.settings.fullscreen)
        if app.quitting:
            self.close()

    def _settle(self, seconds: float) -> None:
        """Once the window has been left alone, fit it to its screen and paint for its new size."""
        if self._settling is None:
            return
        self._settling += seconds
        if self._settling >= SHARPEN_AFTER:
            self._settling = None
            if self._rescaled:
                self._rescaled = False
                self.fit_its_screen()
            self.renderer.sharpen()
            self.on_expose()

    def draw(self, dt: float) -> None:
        app, state = self.app, self.app.still_state()
        moving = app.lively or app.redraw_for > 0
        if not (moving or state != self._still_state or self._undrawn >= STILL_FRAME):
            return
        self._undrawn, self._still_state = 0, state
        canvas = app.compose()
        changed = (canvas.layers, canvas.backdrop) != (self.canvas.layers, self.canvas.backdrop)
        if changed:
            self.paint(canvas, still=not moving)
            self.flip()

    def paint(self, canvas: Canvas, *, hurried: bool = False, still: bool = False) -> None:
        """Draw the whole of a frame. `hurried` is accepted for old callers, and does nothing."""
        self.switch_to()
        self.canvas = canvas
        self.renderer.draw(canvas, still=still)

    def close(self) -> None:
        if self._started:
            self._started = False
            with suppress(Exception):  # such as Cocoa's, for a window that is on no screen
                self._remember_place()
            self.app.close()
            self.speaker.close()
        super().close()

    def close_soon(self) -> None:
        """Save and close once this frame is over, without asking anything."""
        self.app.quitting = True

    def _remember_place(self) -> None:
        place = self.place  # a minimised window can be far off every screen
        if place != self._opened_at and still_fitting(place, list(screens())):
            self.app.change(window=tuple(place))

    def on_close(self) -> None:
        """The window's own close button asks first too, if there is unsaved work."""
        self.app.request_quit()
        if self.app.quitting:
            self.close()

    def on_resize(self, width: int, height: int) -> None:
        if self._started and width and height:
            self.renderer.resize()
            self._settling = 0
            self.on_expose()

    def on_scale(self, scale: float, dpi: int) -> None:
        """On another monitor, Cocoa changes the number of pixels and sends no `on_resize`."""
        self._rescaled = True
        self.on_resize(*self.get_size())

    def on_move(self, x: int, y: int) -> None:
        if self._started and self._rescaled:
            self._settling = 0  # it is still being dragged

    def on_expose(self) -> None:
        if self._started:
            self.canvas = Canvas()
            self.app.request_redraw()
