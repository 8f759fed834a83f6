"""The hall of fame shows everyone's wins and best runs, and who has beaten whom."""

from functools import partial

from game.desktop.core.app import App
from game.desktop.menus.ranking_table import (
    ranking_headings,
    ranking_row,
    rivals_card,
    shared_places,
)
from game.desktop.ui.buttons import PlateButton, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import MenuPage, Panel
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand, Spacer
from game.desktop.ui.theme import SMALL_BUTTON, Gap
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import say

MOST_RIVALS = 8


class HallOfFameScene(WidgetScene):
    """Ranks every player, and shows the rivals of the one whose row last had the focus."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ranking = app.store.records.ranking()
        self._ranks = shared_places(self._ranking)
        self._scroll = ScrollPosition()
        self._places = {f"place {place}": place for place in range(len(self._ranking))}
        self._chosen = 0

    def layout(self) -> Widget:
        self._choose(self._places.get(self.focus, self._chosen))
        content = Column(
            Expand(self._records()) if self._ranking else Spacer(),
            Row(back_button(self.back)),
        )
        return MenuPage(say("fame.title"), "" if self._ranking else say("fame.none"), content)

    def _records(self) -> Widget:
        count, height = len(self._ranking), SMALL_BUTTON.height
        rows = ScrollList(self._scroll, count, self._row, row_height=height, gap=Gap.SMALL)
        table = Panel(Column(ranking_headings(), Expand(rows), gap=Gap.SMALL))
        chosen = self._ranking[self._chosen]
        rivals = self.app.store.records.rivals(chosen)[:MOST_RIVALS]
        card = rivals_card(chosen, rivals, first=self._ranks[self._chosen] == 0)
        return Row(Expand(table, share=7), Expand(card, share=3))

    def _row(self, place: int) -> Widget:
        face = ranking_row(self._ranks[place], self._ranking[place])
        return PlateButton(f"place {place}", partial(self._choose, place), face, padding=Gap.NONE)

    def _choose(self, place: int) -> None:
        self._chosen = place
