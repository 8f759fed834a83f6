"""Offers a seat at the table to people who have signed in, and to bots."""

import math
from collections.abc import Callable
from functools import partial

from components.lobby import Person, RefusedError
from game.desktop.core.app import App
from game.desktop.party.bot_cards import bot_cards
from game.desktop.party.sign_in_scene import SignInScene
from game.desktop.ui.buttons import Button, PlateButton, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.panels import dialog
from game.desktop.ui.pictures import Portrait
from game.desktop.ui.spacing import Expand, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import EXPLANATION, LEAD, Gap, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.session.table.roster import Roster
from resources.words import say

COLUMNS, ROWS = 3, 3


class AddPlayerScene(WidgetScene):
    """Adds one player to the roster, and then closes."""

    overlay = True

    def __init__(self, app: App, roster: Roster) -> None:
        super().__init__(app)
        self._roster, self._pages = roster, Pages(COLUMNS * ROWS)
        self.focus = "guest 0" if self._unseated() else "join"

    def layout(self) -> Widget:
        people = self._unseated()
        guests = [self._guest(n, person) for n, person in enumerate(self._pages.part(people))]
        rows = min(ROWS, math.ceil(len(people) / COLUMNS))
        sign_in = Button("join", say("lobby.sign_in"), self._sign_in, "plus", lit=True)
        content = Column(
            Text(say("table.setup.who_about"), EXPLANATION, 0.5),
            Grid(guests, COLUMNS, rows=rows) if guests else None,
            bot_cards(self._add_bot, PictureSize.LARGE),
            Row(
                back_button(self.back),
                Spacer(),
                self._pages.buttons(),
                Spacer(),
                Sized(sign_in, width=Width.SIDEBAR),
            ),
        )
        return dialog(say("table.setup.who"), content, Width.MEDIUM)

    def _unseated(self) -> list[Person]:
        return self._roster.standing(self.app.games.party.session.lobby.people)

    def _guest(self, number: int, person: Person) -> Widget:
        name = Expand(Text(person.name, LEAD))
        face = Row(Portrait(person, PictureSize.MEDIUM), name, gap=Gap.SMALL)
        press = partial(self._add, partial(self._roster.seat, person))
        return PlateButton(f"guest {number}", press, face, padding=Gap.SMALL)

    def _add_bot(self, level: str) -> None:
        self._add(partial(self._roster.add_bot, level))

    def _add(self, seat: Callable[[], None]) -> None:
        try:
            seat()
        except RefusedError as refusal:
            self.app.notices.show(str(refusal))
            return
        self.app.sounds.play("join")
        self.app.stack.pop()

    def _sign_in(self) -> None:
        self.app.stack.pop()
        self.app.stack.push(SignInScene(self.app))
