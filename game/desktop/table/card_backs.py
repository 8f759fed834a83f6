"""Draws a fan of cards, face down."""

from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.tabletop.sprites import draw_card
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.theme import PictureSize
from game.desktop.ui.widget import Ui

_CARD_SIZE, _MOST_SHOWN = 74, 5
_FAN_HEIGHT = 128  # in a lower box, the fan is drawn smaller


class CardBacks(SquarePicture):
    """Fans out a few cards, each `spread` degrees from the next."""

    def __init__(self, count: int, spread: float = 14) -> None:
        super().__init__(PictureSize.HUGE)
        self._count, self._spread = min(count, _MOST_SHOWN), spread

    def draw(self, ui: Ui, box: Box) -> None:
        scale = min(1, box.h / _FAN_HEIGHT)
        for number in range(self._count):
            angle = (number - (self._count - 1) / 2) * self._spread
            across, down = 2.1 * angle * scale, 0.36 * abs(angle) * scale
            spot = Spot(box.cx + across, box.cy + down, _CARD_SIZE * scale)
            draw_card(ui.canvas, None, spot, angle=angle)
