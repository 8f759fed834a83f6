"""Shows one playing card, small enough for a button."""

from components.table.pieces import Card
from game.desktop.figures.spots import CARD_HEIGHT, Spot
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
