"""The fireworks that go off over a winner."""

import math

from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD, gang_colour
from game.desktop.render.particles import FIREWORK, Particles

ROCKET_SECONDS = 0.55


class Fireworks:
    """Sends up a rocket at a steady beat, in gold and in the winner's colour by turns."""

    def __init__(self) -> None:
        self._sparks = Particles(64)
        self._rockets = 0

    def update(self, seconds: float, age: float, colour: int | None) -> None:
        """`age` is the seconds since they began. With no colour, nobody has won and none go up."""
        self._sparks.update(seconds)
        if age / ROCKET_SECONDS >= self._rockets and colour is not None:
            self._rockets = turn = int(age / ROCKET_SECONDS) + 1
            x, y = 640 + 330 * math.sin(turn * 2.4), 190 + 90 * math.cos(turn * 1.3)
            self._sparks.burst(FIREWORK, x, y, GOLD if turn % 2 else gang_colour(colour, "light"))

    def draw(self, canvas: Canvas) -> None:
        self._sparks.draw(canvas)
