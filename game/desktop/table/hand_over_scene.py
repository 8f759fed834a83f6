"""Asks for the device to be passed to the player whose hand is needed."""

from components.lobby import Pause
from game.desktop.core.app import App
from game.desktop.render.colours import FADED
from game.desktop.table.card_backs import CardBacks
from game.desktop.table.gold_panel import gold_panel
from game.desktop.table.pause_scene import TablePauseScene
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pictures import Glow, Portrait
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, BODY, LEAD, TITLE, Gap, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.session.table.hot_seat import TableHotSeat
from resources.controls import Intent
from resources.words import say

GUARD_SECONDS = 0.35
CLAIM_SECONDS = 6  # then a stray first press is forgotten


class HandOverScene(WidgetScene):
    """Shows the hand only after two presses, which are apart in time and in place."""

    overlay = True
    dimming = 0.4

    def __init__(self, app: App, hot_seat: TableHotSeat) -> None:
        super().__init__(app)
        self._hot_seat, self._place = hot_seat, hot_seat.asking
        self._asked_at = hot_seat.session.seat_of(self._place).asked_at
        self._person = hot_seat.players[hot_seat.asking or 0]
        self._claimed, self._since_last_press = False, 0.0
        app.sounds.play("turn")

    def update(self, seconds: float) -> None:
        self._since_last_press += seconds
        if self._claimed and self._since_last_press > CLAIM_SECONDS:
            self.leave()
        self._hot_seat.catch_up_at_once()  # phones play on behind this dialog
        if self._outdated:
            self.app.stack.pop()

    @property
    def _outdated(self) -> bool:
        """Whether the person's question has gone, or their seat has gone to a phone."""
        hot_seat, place = self._hot_seat, self._place
        asked_anew = hot_seat.session.seat_of(place).asked_at != self._asked_at
        return asked_anew or hot_seat.asking != place or hot_seat.on_phone(place)

    def leave(self) -> None:
        self._claimed, self._since_last_press, self.focus = False, 0, "me"
        self.app.request_redraw()

    def interrupt(self, why: Pause) -> None:
        self.leave()

    def back(self) -> None:
        if self._hot_seat.handing_over:
            self.app.stack.push(TablePauseScene(self.app, self._hot_seat))
        else:
            self.app.stack.pop()

    def press(self, name: str) -> None:
        if self._since_last_press >= GUARD_SECONDS or self.controls[name].is_prompt:
            super().press(name)

    def layout(self) -> Widget:
        mood = "cheer" if self._claimed else ""
        portrait = Glow(Portrait(self._person, PictureSize.HUGE, mood), alpha=0.3)
        words = Column(
            Text(say("table.hand_over.title"), LEAD.in_colour(FADED), 0.5),
            Text(self._person.name, TITLE, 0.5),
            Text(say("table.hand_over.about"), BODY, 0.5),
            gap=Gap.TINY,
        )
        heading = Margin(Row(portrait, Expand(words), CardBacks(3)), across=Gap.MEDIUM)
        content = Column(heading, self._buttons(), gap=Gap.LARGE)
        return Margin(gold_panel(content, Width.DIALOG), bottom=Gap.SMALL)

    def prompts(self) -> list[Prompt]:
        if self._hot_seat.handing_over:
            leave = Prompt(Intent.BACK, say("field.menu"), "pause", self.back)
        else:
            leave = Prompt(Intent.BACK, say("button.back"), "left", self.back)
        return [Prompt(Intent.CONFIRM, say("button.choose")), leave]

    def _buttons(self) -> Widget:
        me, show = say("table.hand_over.me", name=self._person.name), say("table.hand_over.show")
        if self._claimed:
            first = Button("me", me, None, "check", style=BIG_BUTTON)
            second = Button("show", show, self._show, "eye", lit=True, style=BIG_BUTTON)
        else:
            first = Button("me", me, self._claim, lit=True, style=BIG_BUTTON)
            second = Button("show", show, None, "eye", style=BIG_BUTTON)
        return Grid((first, second))

    def _claim(self) -> None:
        self._claimed, self._since_last_press, self.focus = True, 0, "show"

    def _show(self) -> None:
        self.app.stack.pop()
        self._hot_seat.look(True)
