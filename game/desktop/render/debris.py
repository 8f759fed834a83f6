"""The pieces of fallen mushrooms are bounced by pymunk. They decide nothing."""

import math
import random
from dataclasses import dataclass

import pymunk

from game.desktop.render.canvas import Canvas

STEP = 1 / 120  # seconds in one step of the physics
LIFE = 1.5  # seconds
SIZE = 1.15  # in tiles
MUSHROOM = ("fx/shard-0", "fx/shard-1", "fx/stem", "fx/shard-1", "fx/shard-0", "fx/stem")
WOOD = ("fx/chip",) * 5


@dataclass(slots=True)
class Heap:
    """Holds the pieces of one throw, on a floor of their own, in tiles from where they began."""

    space: pymunk.Space
    pieces: list[tuple[str, pymunk.Body]]
    x: float
    y: float
    colour: int
    age: float = 0
    steps: int = 0


class Debris:
    """Throws pieces into the air, lets them bounce, and fades them away."""

    def __init__(self, tile: float) -> None:
        self._tile = tile
        self.heaps: list[Heap] = []

    def throw(self, arts: tuple[str, ...], x: float, y: float, colour: int) -> None:
        luck = random.Random(round(x * 1000 + y))
        space = pymunk.Space()
        space.gravity, space.collision_slop = (0, 18), 0.005
        floor = pymunk.Segment(space.static_body, (-9, 0.9), (9, 0.9), 0.5)
        floor.elasticity, floor.friction = 0.8, 1.0
        space.add(floor)
        pieces = []
        for number, art in enumerate(arts):
            side = number / (len(arts) - 1) - 0.5
            body = pymunk.Body()
            body.position = (side * 0.7, -0.25 * (number % 2))
            body.velocity = (side * luck.uniform(2, 4), luck.uniform(-6, -3))
            body.angular_velocity = luck.uniform(-14, 14)
            piece = pymunk.Poly.create_box(body, (0.18, 0.13))
            piece.mass, piece.elasticity, piece.friction = 1, 0.55, 0.8
            space.add(body, piece)
            pieces.append((art, body))
        self.heaps.append(Heap(space, pieces, x, y, colour))

    def update(self, seconds: float) -> None:
        for heap in self.heaps:
            heap.age += seconds
            while heap.steps * STEP < min(heap.age, LIFE):
                heap.space.step(STEP)
                heap.steps += 1
        self.heaps = [heap for heap in self.heaps if heap.age < LIFE]

    def draw(self, canvas: Canvas) -> None:
        for heap in self.heaps:
            alpha = 3 * (LIFE - heap.age)
            for art, body in heap.pieces:
                x, y = body.position * self._tile + (heap.x, heap.y)
                angle = math.degrees(body.angle)
                canvas.art(art, x, y, self._tile * SIZE, heap.colour, angle=angle, alpha=alpha)
