"""The root of the desktop game, which holds the parts that every scene shares."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from components.lobby import SLEEP_SECONDS, Pause
from game.base.background_worker import BackgroundWorker
from game.base.mod_errors import ModError
from game.desktop.core.devices import Device
from game.desktop.core.mod_runner import ModRunner
from game.desktop.core.notices import Notices
from game.desktop.core.open_games import OpenGames
from game.desktop.core.phones import Phones
from game.desktop.core.scene import Scene
from game.desktop.core.scene_stack import FADE_SECONDS, SceneStack
from game.desktop.core.sounds import Sounds
from game.desktop.platform.pad_models import PadFamily
from game.desktop.render.canvas import Canvas
from game.storage.mod_library import ModLibrary
from game.storage.save_store import SaveStore
from resources.language_codes import ENGLISH
from resources.words import active_language


class App:
    """Joins the scene stack, sound, notices, saving, mods and phones, and runs them each frame.

    It needs no window: `play` makes a sound, and `compose` only lists a frame's pictures.
    """

    def __init__(
        self,
        folder: Path,
        seed: int,
        play: Callable[[str, float], None],
        mods: ModLibrary | None = None,
    ) -> None:
        self.device = Device.KEYBOARD  # the one that was used last
        self.pad_family = PadFamily.DECK  # of the pad that was used last
        self.time = 0.0  # drives idle motion, and stands still when that should
        self.redraw_for = 0.0  # seconds for which the screen may still be changing
        self.focused = True
        self.quitting = False
        self.dev = self.inspecting = False
        self.today: Callable[[], date] = date.today
        self.copy_text: Callable[[str], None] = lambda text: None  # a window has a clipboard
        # The app knows no scenes, so whoever opens the first one replaces these with dialogs.
        self.report: Callable[[App, ModError], None] = _show_as_notice
        self.reload_mods: Callable[[App], None] = lambda app: app.mod_runner.restart()
        self.ask_before_quitting: Callable[[App, list[str]], None] = _quit_anyway
        # It starts a solo game from some of a replay's moves, with the player as one of its gangs.
        self.try_again: Callable[[App, Any, int, int], object] | None = None

        self.stack = SceneStack(self.request_redraw)
        self.notices = Notices(self.request_redraw)
        self.sounds = Sounds(play, lambda: self.settings.sound, lambda: self.stack.top.private)
        self.worker = BackgroundWorker()
        self.store = SaveStore(folder, self.notices.warn)
        self.settings, notice = self.store.settings.load()
        self.store.tell(notice)
        self.games = OpenGames(self.store, lambda: self.settings, seed)
        self.mod_runner = ModRunner(
            mods or ModLibrary(folder),
            self.store,
            self.games,
            failed=lambda fault: self.report(self, fault),
        )
        self.phones = Phones(self)

    def request_quit(self) -> None:
        """Quit, unless something cannot be saved. Then the player is asked first."""
        self.games.save(always=True)
        self.stack.finish_work()
        if unsaved := self.store.retry():
            self.ask_before_quitting(self, unsaved)
        else:
            self.quitting = True

    def close(self) -> None:
        self.phones.close()
        self.games.save(always=True)
        with suppress(Exception):  # that work may be the very error that is closing the game
            self.stack.finish_work()
        self.store.close()
        self.worker.close()

    def change(self, **values: Any) -> None:
        """Change some settings, and save them."""
        self.settings = replace(self.settings, **values)
        self.store.tell(self.store.settings.save(self.settings))

    @property
    def watched(self) -> bool:
        """Whether people are looking. With phones on they are, wherever the focus has gone."""
        return self.focused or self.phones.on

    @property
    def lively(self) -> bool:
        """Whether idle motion is running."""
        paused = self.stack.top.overlay and self.stack.base.paused
        return self.watched and not (paused or self.settings.reduced_motion)

    def request_redraw(self) -> None:
        """Keep drawing for long enough that a scene can fade in, even if nothing is lively."""
        self.redraw_for = FADE_SECONDS + 0.1

    def still_state(self) -> object:
        """Return something that changes whenever a screen with no motion on it does."""
        party = self.games.party_so_far
        clock = party.clock() if party else None
        return self.stack.top, self.notices.text, clock and math.ceil(clock[0])

    def ready(self) -> Scene:
        """Bring the top scene's controls up to date, and return it to be given some input."""
        self.compose()
        self.request_redraw()
        return self.stack.top

    def update(self, seconds: float) -> None:
        if seconds >= SLEEP_SECONDS:
            self.stack.interrupt(Pause.SLEPT)
            seconds = 0
        self.redraw_for -= seconds
        self.phones.update(seconds)  # before the scenes, so that a tap animates in this frame
        self.time += seconds * self.lively
        self.notices.update(seconds)
        self.store.update(seconds)
        if self.dev and self.mod_runner.files_changed(seconds):
            self.reload_mods(self)
        self.stack.grow_older(seconds)
        updated = None
        while updated is not self.stack.top:  # a scene that only leads on to another is never seen
            updated = self.stack.top
            with self.mod_runner.guarded():
                updated.update(seconds)
            seconds = 0
        self.mod_runner.report_failed_setup()
        self.mod_runner.report_quiet_stop()
        self.games.save()

    def compose(self) -> Canvas:
        """List this frame's pictures. If the focus has to move, they are listed again."""
        canvas = self._draw()
        return self._draw() if self.stack.top.refocus() else canvas

    def blank_canvas(self) -> Canvas:
        """Make an empty canvas, with the player's text size and contrast."""
        settings = self.settings
        return Canvas(
            large_text=settings.large_text,
            largest_text=settings.largest_text,
            high_contrast=settings.high_contrast,
            translated=active_language() != ENGLISH,
        )

    def _draw(self) -> Canvas:
        settings, canvas = self.settings, self.blank_canvas()
        self.stack.draw(canvas, reduced_motion=settings.reduced_motion)
        self.phones.cheers.draw(canvas, reduced_motion=settings.reduced_motion)
        self.notices.draw(canvas, self.stack.top.controls.values())
        return canvas


def _show_as_notice(app: App, fault: ModError) -> None:
    app.notices.warn(str(fault))


def _quit_anyway(app: App, unsaved: list[str]) -> None:
    app.quitting = True
