"""Says where a card or a Shroom lies on the table, and how large it is."""

from typing import NamedTuple

from game.desktop.render.boxes import Box

CARD_HEIGHT, FIGURE_FEET = 1.4, 0.46


class Spot(NamedTuple):
    """A spot is a centre, and the width on the page that 100 units of art have there."""

    x: float
    y: float
    size: float

    def card(self) -> Box:
        """Return the box that a card here covers."""
        return Box.around(self.x, self.y, self.size, self.size * CARD_HEIGHT)

    def figure(self) -> Box:
        """Return the box that a Shroom here covers."""
        return Box.around(self.x, self.y - self.size * 0.1, self.size * 1.1, self.size * 1.24)
