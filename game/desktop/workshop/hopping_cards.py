"""Shows that a file is being made, with a row of cards that hop in turn."""

from game.desktop.figures.spots import CARD_HEIGHT, Spot
from game.desktop.render.boxes import Box
from game.desktop.tabletop.sprites import draw_card
from game.desktop.ui.widget import Ui, Widget

_CARDS, _HOPS_A_SECOND = 5, 4
_CARD_WIDTH, _PITCH, _HOP = 70, 80, 16


class HoppingCards(Widget):
    """Draws the cards face down, as they are after `seconds` of waiting."""

    def __init__(self, seconds: float) -> None:
        self._hopping = int(seconds * _HOPS_A_SECOND) % _CARDS

    def height(self, ui: Ui, width: float) -> float:
        return _CARD_WIDTH * CARD_HEIGHT + _HOP

    def draw(self, ui: Ui, box: Box) -> None:
        left = box.cx - _PITCH * (_CARDS - 1) / 2
        for number in range(_CARDS):
            lift = _HOP if ui.lively and number == self._hopping else 0
            spot = Spot(left + _PITCH * number, box.cy + _HOP / 2 - lift, _CARD_WIDTH)
            draw_card(ui.canvas, None, spot)
