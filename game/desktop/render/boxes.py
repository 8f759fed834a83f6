"""Rectangles on the 1280x800 page that every scene is laid out on. y grows downwards."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle, by its top left corner and its size."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def rounded(self) -> "Box":
        """Snap to whole units, so that edges are sharp and equal boxes share one picture."""
        return Box(round(self.x), round(self.y), round(self.w), round(self.h))

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def gaps(self, other: "Box") -> tuple[float, float]:
        """Measure the space between two boxes along each axis. An overlap is negative."""
        (x, y, w, h), (other_x, other_y, other_w, other_h) = self, other
        across = max(x - (other_x + other_w), other_x - (x + w))
        return across, max(y - (other_y + other_h), other_y - (y + h))

    def kept_in(self, outer: "Box") -> "Box":
        x = max(outer.x, min(self.x, outer.right - self.w))
        return Box(x, max(outer.y, min(self.y, outer.bottom - self.h)), self.w, self.h)

    def columns(self, count: int, gap: float) -> list["Box"]:
        return list(_cells(self, count, 1, gap))

    def cells(self, across: int, down: int, gap: float) -> list["Box"]:
        """Divide it into equal cells, row by row."""
        return list(_cells(self, across, down, gap))


@lru_cache(maxsize=256)
def _cells(box: Box, across: int, down: int, gap: float) -> tuple[Box, ...]:
    w, h = (box.w - gap * (across - 1)) / across, (box.h - gap * (down - 1)) / down
    spots = product(range(down), range(across))
    return tuple(Box(box.x + x * (w + gap), box.y + y * (h + gap), w, h) for y, x in spots)


PAGE = Box(0, 0, 1280, 800)
