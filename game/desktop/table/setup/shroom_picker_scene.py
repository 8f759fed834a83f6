"""Lets a player pick their Shroom."""

from functools import partial

from components.table.pieces import Shroom
from game.desktop.core.app import App
from game.desktop.render.colours import GOLD
from game.desktop.table.setup.shroom_gallery import ShroomChoice, ShroomDetails
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Expand, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BODY, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.session.table.roster import Roster
from levels.shroomiez import shroomiez
from resources.words import say

COLUMNS, ROWS = 6, 4
ARRIVALS = 50  # a second: they pop up in turn, since drawing all at once would stall a frame
_GROWING_AT_ONCE = 3


class ShroomPickerScene(WidgetScene):
    """Shows a row for each colour and a column for each magic number, then the home-made ones."""

    overlay = True

    def __init__(self, app: App, roster: Roster, name: str) -> None:
        super().__init__(app)
        self._roster, self._name, self._shown = roster, name, roster.picks[name]
        cast = (*shroomiez(), *dict.fromkeys(app.store.creations.shroomiez.values()))
        self._by_control = {f"shroom {number}": shroom for number, shroom in enumerate(cast)}
        self._pages, number = Pages(COLUMNS * ROWS), cast.index(self._shown)
        self._pages.page, self.focus = number // (COLUMNS * ROWS), f"shroom {number}"

    def layout(self) -> Widget:
        self._shown = self._by_control.get(self.focus, self._shown)
        controls = self._pages.part(list(self._by_control))
        choices = [self._choice(place, control) for place, control in enumerate(controls)]
        more_follow = self._pages.page == 0 and len(self._by_control) > len(controls)
        hint = Text(say("table.pick.home_made"), BODY.in_colour(GOLD)) if more_follow else None
        gallery = Column(
            Expand(Grid(choices, COLUMNS, rows=ROWS, gap=Gap.SMALL)),
            Row(back_button(self.back), Spacer(), hint, self._pages.buttons()),
        )
        details = Column(
            Expand(ShroomDetails(self._shown)),
            Button("surprise", say("table.setup.surprise"), self._surprise, "dice"),
        )
        title = say("table.pick.title", name=self._name)
        return dialog(title, Row(Expand(gallery), details), Width.FULL, tall=True)

    def _choice(self, place: int, control: str) -> Widget:
        shroom, picks = self._by_control[control], self._roster.picks
        mine = shroom == picks[self._name]
        taken = not mine and shroom in picks.values()
        press = None if taken else partial(self._pick, shroom)
        grown = (self.age * ARRIVALS - place) / _GROWING_AT_ONCE
        return ShroomChoice(control, shroom, press, lit=mine, grown=grown)

    def _pick(self, shroom: Shroom) -> None:
        self._roster.picks[self._name] = shroom
        self.app.sounds.play("join")
        self.app.stack.pop()

    def _surprise(self) -> None:
        self._roster.surprise(self._name)
        self._pick(self._roster.picks[self._name])
