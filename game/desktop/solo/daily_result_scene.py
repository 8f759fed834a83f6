"""A solved daily challenge: the streak, the past week and a line to share."""

from collections.abc import Callable
from datetime import date, timedelta

from game.desktop.core.app import App
from game.desktop.render.colours import BARK, EDGE, GOLD, WELL
from game.desktop.solo.daily_words import line_to_share, weekday_name
from game.desktop.solo.puzzle_badge import PuzzleBadge
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, DISPLAY, EXPLANATION, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.grammar import run_on
from resources.words import say

DAYS_SHOWN = 7


class DailyResultScene(WidgetScene):
    """Shows how a day went, and copies its line to the clipboard."""

    overlay = True
    guard = 0.4  # it opens by itself, perhaps under a press that was meant to skip the last move

    def __init__(self, app: App, day: date, open_today: Callable[[], None]) -> None:
        super().__init__(app)
        self._day, self._open_today = day, open_today
        self._today = app.today()
        self._copied = False
        self.focus = "copy"

    def update(self, seconds: float) -> None:
        if self._today != self.app.today():
            self._today = self.app.today()
            self.app.request_redraw()

    def layout(self) -> Widget:
        progress, is_over = self.app.store.puzzles.contents, self._day != self._today
        streak, best = progress.streak(self._day), progress.best_streak()
        run = "daily.run_begins" if streak == 1 else "daily.run"
        headline = say(run, count=streak) if streak else say("daily.no_crown")
        record = say("daily.best", days=say("daily.days", count=best)) if best else ""
        outlook = say("daily.ready") if is_over else say("daily.tomorrow")
        days = (self._day - timedelta(ago) for ago in reversed(range(DAYS_SHOWN)))
        line = Paragraph(line_to_share(progress, self._day), BODY, 0.5)
        label, icon = ("daily.copied", "check") if self._copied else ("daily.copy", "cards")
        buttons = [
            Button("back", say("button.back"), self.back, "left"),
            Button("copy", say(label), self._copy, icon, lit=True),
            Button("today", say("daily.today"), self._go_to_today, "star") if is_over else None,
        ]
        content = Column(
            Text(headline, DISPLAY, 0.5),
            Grid(map(self._day_badge, days), gap=Gap.SMALL),
            Paragraph(run_on(record, outlook), EXPLANATION, 0.5),
            Panel(line, WELL),
            Grid(buttons),
            gap=Gap.LARGE,
        )
        return dialog(say("daily.title"), content, Width.MEDIUM)

    def _day_badge(self, day: date) -> Widget:
        crowned = self.app.store.puzzles.contents.result(day).crowned
        fill, edge = (GOLD, BARK) if crowned else (WELL, EDGE)
        name = say("daily.this_day") if day == self._today else weekday_name(day)
        return Panel(PuzzleBadge(name, solved=crowned), fill, edge, padding=Gap.NONE)

    def _copy(self) -> None:
        self.app.copy_text(line_to_share(self.app.store.puzzles.contents, self._day))
        self._copied = True

    def _go_to_today(self) -> None:
        self.back()
        self._open_today()
