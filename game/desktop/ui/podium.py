"""Draws what the end of every game shows: fireworks, and the winner crowned on a pedestal."""

import math

from game.desktop.figures.fireworks import Fireworks
from game.desktop.render.boxes import Box
from game.desktop.render.colours import Colour
from game.desktop.ui.widget import Ui, Widget

_WINNER_HEIGHT = 148  # from the floor to the middle of whoever is on the pedestal


class Podium(Widget):
    """Stands on the bottom edge of its box. A subclass draws the winner and those beside them."""

    crown_height = 318  # above the floor

    def __init__(self, fireworks: Fireworks, rays: Colour | None) -> None:
        """`rays` is the colour behind the winner, or None if nobody has won."""
        self._fireworks, self._rays = fireworks, rays

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, time, x, floor, tint = ui.canvas, ui.time, box.cx, box.bottom, self._rays
        if ui.lively:
            self._fireworks.draw(canvas)
        canvas.layer()
        if tint is None:
            self._draw_others(ui, x, floor)
            return
        canvas.art("fx/rays", x, floor - 178, 300, sx=2.1, angle=time * 9, tint=tint, glow=True)
        self._draw_others(ui, x, floor)
        canvas.art("ui/pedestal", x, floor - 62, 130)
        self._draw_winner(ui, x, floor - _WINNER_HEIGHT)
        bob, tilt = 6 * math.sin(time * 3), 6 * math.sin(time * 2)
        canvas.art("ui/crown", x, floor - self.crown_height + bob, 120, angle=tilt)

    def _draw_others(self, ui: Ui, x: float, floor: float) -> None:
        raise NotImplementedError

    def _draw_winner(self, ui: Ui, x: float, y: float) -> None:
        raise NotImplementedError
