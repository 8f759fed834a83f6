"""Lists a game's counters, and adds new ones."""

from functools import partial

from components.table.games import NamedCounter
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.pieces.counter_scene import CounterScene, counter_face
from game.desktop.workshop.game.pieces.naming import ask_for_name
from game.desktop.workshop.game.pieces.panel import PiecePanel
from game.session.table.shipped_words import own_words
from game.workshop import piece_edits
from resources.words import say

COLUMNS = 3


class CountersPanel(PiecePanel):
    """Shows a tile for each counter, which opens it."""

    name = "counters"

    def in_game(self) -> bool:
        return bool(self.box.counters)

    def add(self) -> None:
        def done(name: str) -> None:
            self.draft.edit(partial(piece_edits.with_counter, counter=NamedCounter(name)))

        taken = (own_words(self.draft.game, it.name) for it in self.box.counters)
        ask_for_name(self.dialogs, self.name, taken, done)

    def settings(self) -> Widget:
        tiles = [self._tile(number, it) for number, it in enumerate(self.box.counters)]
        if len(tiles) < piece_edits.MOST_COUNTERS:
            tiles.append(
                Button("add piece", say("pieces.counters.add"), self.add, "plus", lit=True)
            )
        grid = Grid(tiles, COLUMNS, rows=piece_edits.MOST_COUNTERS // COLUMNS)
        return Column(Expand(grid), Paragraph(say("pieces.counters.about"), EXPLANATION, 0.5))

    def _tile(self, number: int, counter: NamedCounter) -> Widget:
        press = partial(self.open_scene, partial(CounterScene, draft=self.draft, counter=counter))
        return PlateButton(f"counter {number}", press, counter_face(counter, self.draft.game))
