"""Where one thing lies on the table."""

from typing import NamedTuple

from game.desktop.render.boxes import Box

CARD_HEIGHT, FIGURE_FEET = 1.4, 0.46


class Spot(NamedTuple):
    """A centre, and how wide 100 units of art are there."""

    x: float
    y: float
    size: float

    def card(self) -> Box:
        return Box.around(self.x, self.y, self.size, self.size * CARD_HEIGHT)

    def figure(self) -> Box:
        return Box.around(self.x, self.y - self.size * 0.1, self.size * 1.1, self.size * 1.24)
