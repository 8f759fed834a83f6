"""The finale of an evening."""

import math
from collections.abc import Callable, Sequence
from datetime import date

from components.lobby import Pause
from game.desktop.core.app import App
from game.desktop.core.open_folder import open_folder
from game.desktop.figures.fireworks import Fireworks
from game.desktop.party.finale.ceremony import Ceremony
from game.desktop.party.finale.finale_page import FinalePage
from game.desktop.party.finale.picture import evening_canvas, png_of
from game.desktop.render.canvas import Canvas
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Grid
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Align, Sized
from game.desktop.ui.theme import BUTTON, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene, ui_for
from game.rounds.standings import standings_of
from game.storage.save_store import PICTURES
from resources.controls import Intent
from resources.words import say

GOLDEN_GANG = 1  # the fireworks' second colour


class FinaleScene(WidgetScene):
    """Builds up the podium, and then offers to save a picture, to play on, or to finish.

    It changes nothing in the party, which waits as it was until somebody goes back to it.
    """

    in_party = True
    guard = 0.5  # a second press on the question must not skip the build-up

    def __init__(self, app: App, play_on: Callable[[], object]) -> None:
        super().__init__(app)
        self._then_play_on = play_on
        session = app.games.party.session
        standings = standings_of(session.summaries, session.lobby)
        self.ceremony = Ceremony(standings, math.inf if app.settings.reduced_motion else 0)
        self._fireworks = Fireworks()
        self._saved = False
        self._news = ""  # of the picture
        self._painting: Canvas | None = None  # the picture, while the worker has it
        self.focus = "save"

    def update(self, seconds: float) -> None:
        if self._painting and (png := self.app.worker.ask(seconds, png_of, self._painting)):
            self._save_picture(png)
        before = self.ceremony
        if not before.over:
            now = before.seconds + seconds * self.app.settings.speed / 100
            self.ceremony = Ceremony(before.standings, now)
            for sound in self.ceremony.sounds_since(before.seconds):
                self.app.sounds.play(sound)
            self.focus = "save"  # for when the buttons appear
            self.app.request_redraw()
        cheering = before.standings.champions and before.crowned
        self._fireworks.update(seconds, self.age, GOLDEN_GANG if cheering else None)

    def intend(self, intent: Intent) -> None:
        if self.ceremony.over:
            super().intend(intent)
        else:
            self._skip()

    def tap(self, x: float, y: float) -> None:
        if self.ceremony.over:
            super().tap(x, y)
        else:
            self._skip()

    def back(self) -> None:
        self.finish_work()
        super().back()

    def finish_work(self) -> None:
        """Whoever leaves or quits before the worker is done still gets their picture."""
        if self._painting is not None:
            self._save_picture(png_of(self._painting))

    def prompts(self) -> Sequence[Prompt]:
        if self.ceremony.over:
            return super().prompts()
        return [Prompt(Intent.CONFIRM, say("field.skip"), "skip", self._skip)]

    def layout(self) -> Widget:
        folder = self._open_folder if self._saved else None
        buttons = [
            Button("back", say("finale.play_on"), self._play_on, "play"),
            Button("save", say("finale.save"), self._begin_saving, "picture", lit=not self._saved),
            Button("folder", say("finale.folder"), folder, "folder") if folder else None,
            Button("finish", say("finale.finish"), self._finish, "goodnight", lit=self._saved),
        ]
        row = Grid(buttons if self.ceremony.over else [])
        foot = Align(Sized(row, width=Width.WIDE, height=BUTTON.height))
        return FinalePage(self.ceremony, foot, self._fireworks, self._news)

    def _skip(self) -> None:
        """Jump to the end. The guard starts again, so that a second press does nothing more."""
        if self.age >= self.guard:
            self.ceremony, self.focus = Ceremony(self.ceremony.standings), "save"
            self.guard = self.age + type(self).guard

    def _play_on(self) -> None:
        self.finish_work()
        self.app.stack.pop()
        self._then_play_on()

    def _begin_saving(self) -> None:
        if self._painting is None:
            like = ui_for(self, Canvas())
            self._painting = evening_canvas(self.ceremony.standings, date.today(), like)
            self._news = say("finale.saving")

    def _save_picture(self, png: bytes) -> None:
        self._painting = None
        today, folder = date.today(), self.app.store.folder
        name = self.app.store.add_picture(f"evening-{today.isoformat()}", png)
        self._saved = name not in folder.unsaved
        self._news = say("finale.saved", file=(folder.path / name).name) if self._saved else ""
        self.app.request_redraw()
        if not self._saved:
            self.app.notices.warn(say("finale.not_saved"))
        self.guard = self.age + type(self).guard  # a double press saves one picture

    def _open_folder(self) -> None:
        open_folder(self.app, self.app.store.folder.path / PICTURES)

    def _finish(self) -> None:
        self.finish_work()
        self.app.games.party.session.pause(Pause.ASKED)
        self.app.games.save(always=True)
        self.app.stack.close_all_but_first()
        self.app.notices.show(say("finale.kept"))
