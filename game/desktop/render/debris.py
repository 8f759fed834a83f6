"""The pieces of fallen mushrooms are bounced by pymunk. They decide nothing."""

import math
import random
from collections import defaultdict
from dataclasses import dataclass

import pymunk

from game.desktop.render.canvas import Canvas

STEP = 1 / 120  # seconds in one step of the physics
LIFE = 1.5  # seconds
SIZE = 1.15  # in tiles
MUSHROOM = ("fx/shard-0", "fx/shard-1", "fx/stem", "fx/shard-1", "fx/shard-0", "fx/stem")
WOOD = ("fx/chip",) * 5

Pieces = list[tuple[str, pymunk.Body]]  # each with the name of its art


@dataclass(slots=True)
class Heap:
    """Holds the pieces of one throw, on a floor of their own, in tiles from where they began."""

    space: pymunk.Space
    pieces: Pieces
    x: float
    y: float
    colour: int
    age: float = 0
    steps: int = 0


def _side(number: int, arts: tuple[str, ...]) -> float:
    """Say where a piece lies in its row, from -0.5 on the left to 0.5 on the right."""
    return number / (len(arts) - 1) - 0.5


def _at_rest(arts: tuple[str, ...]) -> tuple[pymunk.Space, Pieces]:
    """Make a floor, and a row of pieces above it."""
    space = pymunk.Space()
    space.gravity, space.collision_slop = (0, 18), 0.005
    floor = pymunk.Segment(space.static_body, (-9, 0.9), (9, 0.9), 0.5)
    floor.elasticity, floor.friction = 0.8, 1.0
    space.add(floor)
    pieces = []
    for number, art in enumerate(arts):
        body = pymunk.Body()
        body.position = (_side(number, arts) * 0.7, -0.25 * (number % 2))
        piece = pymunk.Poly.create_box(body, (0.18, 0.13))
        piece.mass, piece.elasticity, piece.friction = 1, 0.55, 0.8
        space.add(body, piece)
        pieces.append((art, body))
    return space, pieces


class Debris:
    """Throws pieces into the air, lets them bounce, and fades them away."""

    def __init__(self, tile: float) -> None:
        self._tile = tile
        self.heaps: list[Heap] = []
        self._expected: list[tuple[str, ...]] = []
        self._ready: dict[tuple[str, ...], list[tuple[pymunk.Space, Pieces]]] = defaultdict(list)

    def expect(self, arts: tuple[str, ...]) -> None:
        """Get ready for a throw, one in each update, since a wave of deaths has many at once."""
        self._expected.append(arts)

    def throw(self, arts: tuple[str, ...], x: float, y: float, colour: int) -> None:
        luck, ready = random.Random(round(x * 1000 + y)), self._ready[arts]
        space, pieces = ready.pop() if ready else _at_rest(arts)
        for number, (_, body) in enumerate(pieces):
            body.velocity = (_side(number, arts) * luck.uniform(2, 4), luck.uniform(-6, -3))
            body.angular_velocity = luck.uniform(-14, 14)
        self.heaps.append(Heap(space, pieces, x, y, colour))

    def update(self, seconds: float) -> None:
        if self._expected:
            arts = self._expected.pop()
            self._ready[arts].append(_at_rest(arts))
        for heap in self.heaps:
            heap.age += seconds
            while heap.steps * STEP < min(heap.age, LIFE):
                heap.space.step(STEP)
                heap.steps += 1
        self.heaps = [heap for heap in self.heaps if heap.age < LIFE]

    def draw(self, canvas: Canvas) -> None:
        tile = self._tile
        for heap in self.heaps:
            alpha = 3 * (LIFE - heap.age)
            for art, body in heap.pieces:
                (across, down), angle = body.position, math.degrees(body.angle)
                x, y = heap.x + across * tile, heap.y + down * tile
                canvas.art(art, x, y, tile * SIZE, heap.colour, angle=angle, alpha=alpha)
