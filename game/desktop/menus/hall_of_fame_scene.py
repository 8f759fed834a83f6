"""The hall of fame: wins, best runs, and who has beaten whom."""

from functools import partial

from components.lobby import Person
from game.compat.drawn_controls import Pager, back_button, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, FADED, GLOW, GOLD
from game.desktop.ui.menu_backdrop import menu_backdrop
from game.formats.records import Record
from resources.words import say

ROWS = 8
COLUMNS = (("wins", 520), ("rounds", 630), ("best", 750))


class HallOfFameScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ranking = app.store.records.ranking()
        self._pager = Pager(self, ROWS)
        self._chosen = 0

    def draw(self, canvas: Canvas) -> None:
        menu_backdrop(
            canvas, say("fame.title"), "" if self._ranking else say("fame.none"), self.app.time
        )
        if self._ranking:
            canvas.panel(Box(80, 120, 760, 544), radius=22)
            for name, x in COLUMNS:
                canvas.text(say(f"fame.{name}"), x, 148, 18, 108, FADED, align=0.5)
            for row, place in enumerate(self._pager.part(range(len(self._ranking)))):
                self._draw_row(canvas, Box(96, 172 + row * 60, 728, 52), place)
            self._draw_rivals(canvas, Box(856, 120, 344, 544), self._ranking[self._chosen])
        back_button(self, canvas, Box(80, 680, 240, 56))
        self._pager.draw(canvas, Box(560, 680, 280, 56))
        menu_prompts(self, canvas)

    def _draw_row(self, canvas: Canvas, box: Box, place: int) -> None:
        record = self._ranking[place]
        if plate(
            self, canvas, f"place {place}", Control(box, partial(setattr, self, "_chosen", place))
        ):
            self._chosen = place
        if place:
            canvas.text(str(place + 1), box.x + 34, box.cy, 20, 52, FADED, align=0.5)
        else:
            canvas.art("ui/crown", box.x + 34, box.cy, 48)
        if record.bot:
            canvas.icon("bot", box.x + 340, box.cy, 22, FADED)
        canvas.text(record.name, box.x + 74, box.cy, 23, 244, CREAM if place else GOLD)
        for number, (_, x) in zip(
            (record.wins, record.rounds, record.best_streak), COLUMNS, strict=True
        ):
            canvas.text(str(number), x, box.cy, 22, 100, align=0.5)

    def _draw_rivals(self, canvas: Canvas, box: Box, record: Record) -> None:
        canvas.panel(box, radius=22)
        person = Person(record.name, record.badge, bot=record.bot)
        portrait(
            canvas, person, box.cx, box.y + 78, 104, self.app.time, "cheer" * (not self._chosen)
        )
        canvas.text(record.name, box.cx, box.y + 148, 30, box.w - 40, GOLD, align=0.5)
        rivals = self.app.store.records.rivals(record)[:ROWS]
        heading = say("fame.rivals" if rivals else "fame.no_rivals")
        canvas.text(heading, box.cx, box.y + 188, 18, box.w - 40, FADED, align=0.5)
        for row, (name, won, lost) in enumerate(rivals):
            y, score = box.y + 230 + row * 40, say("fame.score", won=won, lost=lost)
            canvas.text(name, box.x + 24, y, 20, 186)
            canvas.text(score, box.right - 24, y, 20, 104, GLOW if won > lost else CREAM, align=1)
