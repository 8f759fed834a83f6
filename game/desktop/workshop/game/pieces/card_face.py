"""Widgets that show one playing card."""

from collections.abc import Sequence

from components.table.games import OwnCard
from components.table.pieces import Card, Shroom
from game.desktop.figures.spots import CARD_HEIGHT, Spot
from game.desktop.figures.table_pieces import draw_own_card
from game.desktop.render.boxes import Box
from game.desktop.tabletop.sprites import draw_card
from game.desktop.ui.widget import Ui, Widget

_CARD_WIDTH = 46


class SmallCardFace(Widget):
    """Draws a card face up, in the middle of its box."""

    def __init__(self, card: Card, *, alpha: float = 1) -> None:
        self._card, self._alpha = card, alpha

    def height(self, ui: Ui, width: float) -> float:
        return round(_CARD_WIDTH * CARD_HEIGHT)

    def draw(self, ui: Ui, box: Box) -> None:
        draw_card(ui.canvas, self._card, Spot(box.cx, box.cy - 1, _CARD_WIDTH), alpha=self._alpha)


class OwnCardFace(Widget):
    """Draws a home-made card as large as fits. A coloured one takes the first of the `colours`."""

    def __init__(self, card: OwnCard, colours: Sequence[str], home_made: Sequence[Shroom]) -> None:
        self._card, self._home_made = card, home_made
        self._colour = colours[0] if card.coloured and colours else ""

    def draw(self, ui: Ui, box: Box) -> None:
        spot = Spot(box.cx, box.cy, int(min(box.w, box.h / CARD_HEIGHT)))
        draw_own_card(ui.canvas, self._card, self._colour, spot, self._home_made)
