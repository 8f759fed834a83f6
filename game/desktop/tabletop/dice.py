"""Tumbles dice with pymunk, so that they land on the numbers that the rules drew."""

import math
from collections.abc import Collection
from itertools import pairwise
from random import Random

import pymunk

from game.desktop.core.tweens import smooth
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas

STEP, STEPS = 1 / 90, 120
_SETTLING = 14  # the last steps, in which a die that is still leaning is eased flat
_TIDYING = 0.4  # the last part of a throw, in which the dice slide into line
_AROUND = (1, 2, 3, 6, 5, 4)  # neighbours here are neighbours on a die
Pose = tuple[float, float, float]  # across and up in dice, and quarter turns


def _tumble(count: int, width: float, luck: Random) -> list[list[Pose]]:
    """Work out each die's whole path beforehand, so that its faces can be counted backwards."""
    space = pymunk.Space()
    space.gravity, space.collision_slop = (0, -34), 0.005
    half = width / 2 + 0.5
    corners = ((-half, 9), (-half, -0.5), (half, -0.5), (half, 9))
    for ends in pairwise(corners):
        wall = pymunk.Segment(space.static_body, *ends, 0.5)
        is_floor = ends[0][1] == ends[1][1]
        wall.elasticity, wall.friction = 0.75, 0.9 if is_floor else 0
        space.add(wall)
    bodies = []
    for number in range(count):
        body = pymunk.Body()
        body.position = (0.7 - width / 2 + number * (width - 1.4) / count, 2.3 + number % 2)
        body.velocity = (luck.uniform(0.7, 1) * width / count, luck.uniform(-2, 2))
        body.angular_velocity = -luck.uniform(12, 18)
        cube = pymunk.Poly.create_box(body, (0.8, 0.8), 0.1)
        cube.mass, cube.elasticity, cube.friction = 1, 0.6, 0.7
        space.add(body, cube)
        bodies.append(body)
    paths: list[list[Pose]] = [[] for _ in bodies]
    for _ in range(STEPS):
        space.step(STEP)
        for body, path in zip(bodies, paths, strict=True):
            path.append((body.position.x, body.position.y, -body.angle / (math.pi / 2)))
    return paths


class DiceThrow:
    """Shows one roll of the dice, which tumble inside the box `pen` for `seconds`."""

    def __init__(self, dice: tuple[int, ...], pen: Box, seconds: float, seed: int) -> None:
        self.dice, self._pen, self._seconds = dice, pen, seconds
        self._size = _die_size(pen, len(dice))
        self._paths = _tumble(len(dice), pen.w / self._size, Random(seed))
        self.age = 0.0

    @property
    def landed(self) -> bool:
        return self.age >= self._seconds

    def poses(self) -> list[tuple[int, float, float, float]]:
        """Return each die's face, x, y and angle at this age."""
        step = min(STEPS - 1, int(STEPS * min(1, self.age / self._seconds)))
        flat, poses = max(0, 1 - (STEPS - 1 - step) / _SETTLING), []
        for number, path in zip(self.dice, self._paths, strict=True):
            (x, y, turns), last = path[step], round(path[-1][2])
            face = _AROUND[(_AROUND.index(number) + round(turns) - last) % len(_AROUND)]
            turns += (last - turns) * flat
            if y < 1.2:  # any higher, and it has come to rest on another
                y += (0.5 - y) * flat
            poses.append(
                (face, self._pen.cx + x * self._size, self._pen.bottom - y * self._size, 90 * turns)
            )
        return poses

    def draw(self, canvas: Canvas) -> None:
        for face, x, y, angle in self.poses():
            canvas.art("mushroom/shadow", x, self._pen.bottom - self._size * 0.6, self._size * 1.5)
            canvas.art(f"table/die-{face}", x, y, self._size, angle=angle % 360)


class TidyThrow(DiceThrow):
    """Lands the dice in a line, where they can be pressed. Those that are `kept` lie still."""

    def __init__(
        self, dice: tuple[int, ...], pen: Box, seconds: float, seed: int, kept: Collection[int] = ()
    ) -> None:
        """`kept` holds places in the line, from 1."""
        super().__init__(dice, pen, seconds, seed)
        self.kept, self._line = frozenset(kept), dice_in_line(pen, len(dice))

    def poses(self) -> list[tuple[int, float, float, float]]:
        share = smooth(max(0, min(1, 1 - (1 - self.age / self._seconds) / _TIDYING)))
        poses = []
        for place, ((face, x, y, angle), home) in enumerate(
            zip(super().poses(), self._line, strict=True), 1
        ):
            if place in self.kept:
                poses.append((self.dice[place - 1], home.cx, home.cy, 0.0))
            else:
                poses.append((face, x + (home.cx - x) * share, y + (home.cy - y) * share, angle))
        return poses


def dice_in_line(pen: Box, count: int) -> list[Box]:
    size = _die_size(pen, count)
    across = (size * 1.14 * (number - (count - 1) / 2) for number in range(count))
    return [Box.around(pen.cx + x, pen.bottom - size / 2, size, size) for x in across]


def _die_size(pen: Box, count: int) -> int:
    return max(8, math.floor(min(pen.h, pen.w / (count + 1))))
