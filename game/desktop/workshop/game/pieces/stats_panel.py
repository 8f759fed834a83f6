"""Names the numbers on a game's Shroomiez, such as Speed, and sets them for each Shroom."""

from functools import partial

from components.table.pieces import Shroom
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.cut_button import CutButton
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import COMPACT_BUTTON, LEAD, SMALL_BUTTON, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.piece_pictures import ShroomFigure
from game.desktop.workshop.game.pieces.naming import ask_for_name
from game.desktop.workshop.game.pieces.panel import PanelNeeds, PiecePanel
from game.session.table.shipped_words import own_words
from game.workshop import piece_edits
from levels.shroomiez import shroomiez
from resources.words import say

FEWEST_COLUMNS = 2


class StatsPanel(PiecePanel):
    """Shows a table, with a column for each number and a row for each Shroom."""

    name = "stats"

    def __init__(self, needs: PanelNeeds) -> None:
        super().__init__(needs)
        self._scroll = ScrollPosition()

    def in_game(self) -> bool:
        return bool(self.box.stats)

    def add(self) -> None:
        self._ask_for_name(None)

    def settings(self) -> Widget:
        stats, cast = self.box.stats, self._cast()
        add = self.add if len(stats) < piece_edits.MOST_STATS else None
        headings = _table_row(
            Button("add piece", say("pieces.stats.add"), add, "plus", style=COMPACT_BUTTON),
            [
                CutButton(f"stat {it}", self._read(it), partial(self._ask_for_name, it), lit=True)
                for it in stats
            ],
        )
        rows = ScrollList(self._scroll, len(cast), lambda n: self._row(n, cast[n]), gap=Gap.SMALL)
        beside_bar = Row(Expand(headings), Spacer(SMALL_BUTTON.height))
        return Column(beside_bar, Expand(rows), gap=Gap.SMALL)

    def _read(self, stat: str) -> str:
        return own_words(self.draft.game, stat)

    def _cast(self) -> list[Shroom]:
        """List the player's own first. Namesakes share their numbers, and so a row."""
        by_name: dict[str, Shroom] = {}
        for shroom in (*self.draft.home_made, *shroomiez()):
            by_name.setdefault(shroom.name.casefold(), shroom)
        return list(by_name.values())

    def _row(self, place: int, shroom: Shroom) -> Widget:
        def cell(stat: str, value: int) -> Widget:
            def change(number: int) -> None:
                self.draft.edit(lambda it: piece_edits.with_shroom_number(it, shroom, stat, number))

            title = say("pieces.stats.ask_number", name=shroom.name, stat=self._read(stat))
            ask = partial(self.dialogs.number, title, value, piece_edits.ANY_NUMBER, change)
            return Button(f"shroom {place} {stat}", str(value), ask)

        face = Row(ShroomFigure(shroom), Expand(Text(shroom.name, LEAD, cut=True)))
        numbers = piece_edits.stats_of(self.box, shroom)
        return _table_row(face, [cell(stat, value) for stat, value in numbers.items()])

    def _ask_for_name(self, was: str | None) -> None:
        shown = self._read(was or "")

        def done(name: str) -> None:
            if name != shown:  # or a translation would take the place of the name in the file
                self.draft.edit(partial(piece_edits.with_stat, name=name, was=was))

        remove = None
        if was is not None:
            remove = partial(self.draft.edit, partial(piece_edits.without_stat, name=was))
        ask_for_name(self.dialogs, self.name, map(self._read, self.box.stats), done, shown, remove)


def _table_row(first: Widget, cells: list[Widget]) -> Widget:
    columns = Grid(cells, max(FEWEST_COLUMNS, len(cells)), gap=Gap.SMALL)
    return Row(Sized(first, width=Width.SIDEBAR), Expand(columns), gap=Gap.SMALL)
