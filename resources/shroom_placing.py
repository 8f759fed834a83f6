"""Works out where each of a Shroom's parts lies, once it has been moved, sized, turned or flipped.

A Shroom that would then stick out of its frame is drawn smaller, so that it fits every card.
"""

import math
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.table.shroom_looks import MOUTH, Placement
from resources import art, shroom_art
from resources.shroom_art import ShroomPart, place_of

_FRAME = ((-62, 62), (-72, 50))  # across, and down
_FEET = (0, 46)
# A part grows and turns about the point where it joins the body. Others do so about their middle.
_JOINTS = {
    "cap": (0, -20),
    "arms": (0, 15),
    "legs": (0, 28),
    "wings": (0, 10),
    "tail": (14, 26),
    MOUTH: (0, 8),
}


class Matrix(NamedTuple):
    """Takes a point to (a x + c y + e, b x + d y + f), as SVG's `matrix` does."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def moved(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, other: "Matrix") -> "Matrix":
        return Matrix._of(other._square() @ self._square())

    def inverse(self) -> "Matrix":
        return Matrix._of(np.linalg.inv(self._square()))

    def _square(self) -> NDArray[np.float64]:
        return np.array([self[0::2], self[1::2], (0, 0, 1)], dtype=np.float64)

    @staticmethod
    def _of(square: NDArray[np.floating]) -> "Matrix":
        return Matrix(*square[:2].T.flatten().round(6).tolist())


UNMOVED = Matrix()


def placement_of(place: str, placements: tuple[Placement, ...]) -> Placement:
    return next((it for it in placements if it.part == place), Placement(place))


def matrix_of(
    part: ShroomPart, parts: tuple[str, ...], placements: tuple[Placement, ...]
) -> Matrix:
    """Return what takes a part from where it was drawn to where it lies among these parts."""
    return _placed(part, placements).then(fit(parts, placements)) if placements else UNMOVED


def transformed(part: ShroomPart, matrix: Matrix) -> ShroomPart:
    """Return a part whose drawing is moved by a matrix."""
    if matrix == UNMOVED:
        return part
    corners = product(part.box[0::2], part.box[1::2])
    xs, ys = zip(*(matrix.moved(x, y) for x, y in corners), strict=True)
    box = (math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys)))
    return replace(part, box=box, transform=f"matrix({' '.join(map(str, matrix))})")


@lru_cache(maxsize=64)
def fit(parts: tuple[str, ...], placements: tuple[Placement, ...]) -> Matrix:
    """Return what shrinks and slides the whole figure, as little as keeps it in its frame."""
    worn = shroom_art.worn_parts(parts)
    if not (worn and placements):
        return UNMOVED
    points = np.hstack([_covered(part.name, _placed(part, placements)) for part in worn])
    spans = list(zip(points.min(axis=1), points.max(axis=1), _FRAME, _FEET, strict=True))
    scale = min(1.0, *((end - start) / (high - low) for low, high, (start, end), _ in spans))
    x, y = (
        min(max(feet * (1 - scale), start - low * scale), end - high * scale)
        for low, high, (start, end), feet in spans
    )
    return Matrix(float(scale), 0, 0, float(scale), float(x), float(y))


def _placed(part: ShroomPart, placements: tuple[Placement, ...]) -> Matrix:
    place = place_of(part.name)
    placement, (left, top, right, bottom) = placement_of(place, placements), part.box
    x, y = _JOINTS.get(place, ((left + right) / 2, (top + bottom) / 2))
    side, angle = -1 if placement.flipped else 1, math.radians(placement.turn)
    cos, sin = (placement.size / 100 * it for it in (math.cos(angle), math.sin(angle)))
    turned = Matrix(side * cos, side * sin, -sin, cos, side * x + placement.x, y + placement.y)
    return Matrix(e=-x, f=-y).then(turned)


def _covered(name: str, matrix: Matrix) -> NDArray[np.float64]:
    """Return the x and the y of points all over a part. Its box is far too wide once it turns."""
    a, b, c, d, e, f = matrix
    x, y = _points(name)
    return np.array([a * x + c * y + e, b * x + d * y + f])


@cache
def _points(name: str) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    cutout = art.rasterise(shroom_art.part_svg(name), 1)
    rows, columns = np.nonzero(np.asarray(cutout.image.getchannel("A")))
    return columns + (cutout.left + 0.5), rows + (cutout.top + 0.5)
