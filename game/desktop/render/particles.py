"""Draws spores, sparks and puffs. A burst is one numpy array, moved by a formula of its age."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.desktop.render import pictures
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import WHITE, Colour


@dataclass(frozen=True, slots=True)
class Spray:
    """Describes a kind of burst. Its lengths are in tiles, and its life is in seconds."""

    art: str
    count: int
    size: float
    reach: float
    life: float
    fall: float = 0  # negative rises
    growth: float = -0.6
    glow: bool = True


SPORES = Spray("fx/spore", 14, 0.3, 0.9, 0.9, fall=-0.5)
CLOUD = Spray("fx/puff", 12, 0.5, 1.0, 0.8, fall=-0.15, growth=0.9, glow=False)
SPARKS = Spray("fx/spark", 9, 0.34, 0.8, 0.55)
DUST = Spray("fx/puff", 6, 0.2, 0.5, 0.4, growth=0.7, glow=False)
LEAVES = Spray("fx/leaf", 7, 0.9, 0.7, 0.6, fall=0.4, growth=0, glow=False)
CLODS = Spray("fx/clod", 7, 0.7, 0.7, 0.45, fall=0.5, growth=0, glow=False)
RING = Spray("fx/ring", 1, 0.9, 0, 0.5, growth=1.8)
SHOCK = Spray("fx/ring", 1, 2.0, 0, 0.9, growth=2.6)
RAYS = Spray("fx/rays", 1, 3.4, 0, 1.3, growth=0.7)
FIREWORK = Spray("fx/spark", 22, 0.5, 2.6, 1.4, fall=0.9)
GHOST = Spray("fx/ghost", 1, 0.8, 0, 1.2, fall=-1.2, growth=0.1, glow=False)


@dataclass(slots=True)
class Burst:
    """Holds the particles of one burst. Its age runs from 0 to 1."""

    spray: Spray
    x: float
    y: float
    tint: Colour
    motes: NDArray[np.float64]  # a row each: reach across, reach down, scale, spin
    age: float = 0


class Particles:
    """Sets off bursts of particles, and draws each until its life is over."""

    def __init__(self, tile: float) -> None:
        self._tile = tile
        self.bursts: list[Burst] = []

    def burst(self, spray: Spray, x: float, y: float, tint: Colour = WHITE) -> None:
        # Seeded by the spot alone: a shared stream would remember the bursts of private moves.
        luck = np.random.default_rng(abs(round(x * 1000 + y)))
        turn = (np.arange(spray.count) + luck.random(spray.count)) * math.tau / spray.count
        reach = luck.uniform(0.45, 1, spray.count) * spray.reach
        many = spray.count > 1
        scale = 1 - luck.uniform(0, 0.45, spray.count) * many
        spin = luck.uniform(-200, 200, spray.count) * many
        motes = np.column_stack((np.cos(turn) * reach, np.sin(turn) * reach * 0.8, scale, spin))
        self.bursts.append(Burst(spray, x, y, tint, motes))

    def update(self, seconds: float) -> None:
        for burst in self.bursts:
            burst.age += seconds / burst.spray.life
        self.bursts = [burst for burst in self.bursts if burst.age < 1]

    def draw(self, canvas: Canvas) -> None:
        for burst in self.bursts:
            spray, age = burst.spray, burst.age
            out, size = 1 - (1 - age) ** 3, self._tile * spray.size
            spots = burst.motes * (out * self._tile, out * self._tile, 1 + spray.growth * out, out)
            spots += (burst.x, burst.y + spray.fall * age * age * self._tile, 0, 0)
            alpha = min(1, 1.7 * (1 - age)) * (0.7 if spray.art == "fx/puff" else 1)
            picture = (pictures.drawing, (spray.art, size, 0))
            canvas.scatter(picture, spots.tolist(), tint=burst.tint, alpha=alpha, glow=spray.glow)
