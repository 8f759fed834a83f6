"""Bounces a player's Gems in their dish with pymunk. The bouncing decides nothing."""

import math
from itertools import pairwise
from random import Random

import pymunk

from game.desktop.figures.spots import Spot
from game.desktop.render.canvas import Canvas

STEP = 1 / 120
MOST_SHOWN = 10
RADIUS = 10.5  # in the dish's units
DROP_GAP, RESTLESS_SECONDS = 0.06, 1.4
_WALLS = ((-50, -200), (-46, -8), (-34, 12), (34, 12), (46, -8), (50, -200))


class GemDish:
    """Drops in or takes out Gems until it shows the number that it was last given."""

    def __init__(self, spot: Spot) -> None:
        self.spot, self._luck = spot, Random(round(spot.x))
        self._space = pymunk.Space()
        self._space.gravity, self._space.damping = (0, 1100), 0.5
        for ends in pairwise(_WALLS):
            wall = pymunk.Segment(self._space.static_body, *ends, 2)
            wall.elasticity, wall.friction = 0.9, 0.8
            self._space.add(wall)
        self.gems: list[pymunk.Circle] = []
        self._wanted = 0
        self._next_drop = self._owed = self.restless = 0.0

    def fill(self, count: int, after: float = 0) -> None:
        """Show this many Gems. New ones start to drop `after` that many seconds."""
        count = min(count, MOST_SHOWN)
        if count != self._wanted:
            self._wanted, self._next_drop, self.restless = count, after, RESTLESS_SECONDS + after
        while len(self.gems) > count:
            top = min(self.gems, key=lambda gem: gem.body.position.y)
            self.gems.remove(top)
            self._space.remove(top, top.body)

    def snap(self) -> None:
        self._next_drop = 0
        while self.restless > 0:
            self.update(0.05)

    def update(self, seconds: float) -> None:
        if self.restless > 0:
            self._owed += min(seconds, 0.25)
        while self._owed >= STEP:
            self._owed, self._next_drop = self._owed - STEP, self._next_drop - STEP
            if len(self.gems) < self._wanted and self._next_drop <= 0:
                self._drop()
            self._space.step(STEP)
            self.restless -= STEP

    def draw(self, canvas: Canvas) -> None:
        x, y, size = self.spot
        canvas.art("table/dish-back", x, y, size)
        for gem in self.gems:
            across, down = gem.body.position * size / 100
            angle = math.degrees(gem.body.angle)
            canvas.art("table/gem", x + across, y + down, round(size * 0.23), angle=angle)
        canvas.art("table/dish-front", x, y, size)

    def _drop(self) -> None:
        body = pymunk.Body()
        body.position = ((-24, 24, 0)[len(self.gems) % 3] + self._luck.uniform(-4, 4), -62)
        body.velocity = (self._luck.uniform(-40, 40), 120)
        gem = pymunk.Circle(body, RADIUS)
        gem.mass, gem.elasticity, gem.friction = 1, 0.55, 0.7
        self._space.add(body, gem)
        self.gems.append(gem)
        self._next_drop, self.restless = DROP_GAP, RESTLESS_SECONDS
