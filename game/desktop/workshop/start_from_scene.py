"""Shows every game that a new one can start from, with those that children know first."""

from collections.abc import Callable
from functools import partial

from game.desktop.core.app import App
from game.desktop.ui.backdrop import Backdrop
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import ByTextSize, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, HEADING, SUBHEADING, Gap, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.desktop.workshop.gallery_tiles import game_tile
from game.formats.table.games import game_of, games_on_offer
from game.session.table.shipped_words import game_about
from levels.table_games import CLASSICS
from resources.words import say

WIDE_COLUMNS = 6  # the largest text needs wider tiles


def templates() -> dict[str, str]:
    """Return the TOML of each game that can be remixed, the classics first."""
    games = games_on_offer()
    return {name: games[name] for name in (*CLASSICS, *games)}


class StartFromScene(WidgetScene):
    """It closes before it calls `blank`, or `remix` with the chosen game's TOML."""

    def __init__(
        self, app: App, blank: Callable[[], object], remix: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._blank, self._remix = blank, remix
        self._texts = list(templates().values())
        self._games = list(map(game_of, self._texts))
        self._scroll = ScrollPosition()
        self.focus = "pick 0"

    def layout(self) -> Widget:
        start_blank = partial(self._give, self._blank)
        blank = Button("pick 0", say("workshop.blank"), start_blank, "plus", lit=True)
        about = Paragraph(self._about(), BODY, 0.5, middle=True)
        classics = len(CLASSICS)
        two_rows = Column(
            Text(say("starting.classics"), SUBHEADING),
            Expand(Grid(map(self._tile, range(classics)), gap=Gap.SMALL)),
            Text(say("starting.others"), SUBHEADING),
            Expand(self._list(classics, columns=classics)),
        )
        content = Column(
            Text(say("workshop.start_from"), HEADING, 0.5),
            Expand(ByTextSize(two_rows, self._list(0, columns=WIDE_COLUMNS))),
            Row(back_button(self.back), Expand(about), Sized(blank, width=Width.SIDEBAR)),
        )
        return Backdrop("scene/table", Margin(content, Gap.LARGE))

    def _list(self, first: int, columns: int) -> Widget:
        """List the games from the `first` on. Mods may bring more than fit."""
        return ScrollList(
            self._scroll,
            len(self._games) - first,
            lambda number: self._tile(first + number),
            columns=columns,
            row_height=PictureSize.GIANT,
            gap=Gap.SMALL,
        )

    def _about(self) -> str:
        games = {f"pick {number}": game for number, game in enumerate(self._games, 1)}
        return game_about(games[self.focus]) if self.focus in games else say("starting.about")

    def _tile(self, number: int) -> Widget:
        press = partial(self._give, partial(self._remix, self._texts[number]))
        return game_tile(f"pick {number + 1}", self._games[number], press)

    def _give(self, start: Callable[[], object]) -> None:
        self.app.stack.pop()
        start()
