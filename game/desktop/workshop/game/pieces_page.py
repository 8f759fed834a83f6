"""The Pieces page of Build-a-Game has a shelf of every kind of piece, and one's settings below."""

from functools import partial

from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.pieces.board_panel import BoardPanel
from game.desktop.workshop.game.pieces.counted_panels import DicePanel, RowPanel
from game.desktop.workshop.game.pieces.counters_panel import CountersPanel
from game.desktop.workshop.game.pieces.cover_panel import CoverPanel
from game.desktop.workshop.game.pieces.deck_panel import DeckPanel
from game.desktop.workshop.game.pieces.own_cards_panel import OwnCardsPanel
from game.desktop.workshop.game.pieces.panel import PanelNeeds, PiecePanel
from game.desktop.workshop.game.pieces.stats_panel import StatsPanel
from game.desktop.workshop.game.shelf import shelf_tile, under_shelf
from resources.words import say

PANELS = (
    DeckPanel,
    OwnCardsPanel,
    DicePanel,
    BoardPanel,
    RowPanel,
    CountersPanel,
    StatsPanel,
    CoverPanel,
)


class PiecesPage:
    """Remembers which piece is open. It starts on the board, or else on the game's first."""

    def __init__(self, needs: PanelNeeds) -> None:
        self._panels = [panel(needs) for panel in PANELS]
        board_first = sorted(self._panels, key=lambda it: not isinstance(it, BoardPanel))
        self.open = next((it for it in board_first if it.in_game()), self._panels[0])

    def layout(self) -> Widget:
        return under_shelf(map(self._tile, self._panels), self.open.layout())

    def _tile(self, panel: PiecePanel) -> Widget:
        name, press = f"piece {panel.name}", partial(setattr, self, "open", panel)
        picture, label = panel.picture(), say(f"pieces.{panel.name}.tab")
        return shelf_tile(
            name, picture, label, press, lit=panel is self.open, ticked=panel.in_game()
        )
