"""Rectangles on the 1280x800 page that every scene is laid out on. y grows downwards."""

from typing import NamedTuple


class Box(NamedTuple):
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

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def gaps(self, other: "Box") -> tuple[float, float]:
        """The clear space between two boxes along each axis: negative where they overlap."""
        return (
            max(self.x - other.right, other.x - self.right),
            max(self.y - other.bottom, other.y - self.bottom),
        )

    def kept_in(self, outer: "Box") -> "Box":
        x = max(outer.x, min(self.x, outer.right - self.w))
        return Box(x, max(outer.y, min(self.y, outer.bottom - self.h)), self.w, self.h)

    def columns(self, count: int, gap: float) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def cells(self, across: int, down: int, gap: float) -> list["Box"]:
        """Row by row."""
        h = (self.h - gap * (down - 1)) / down
        rows = (Box(self.x, self.y + n * (h + gap), self.w, h) for n in range(down))
        return [cell for row in rows for cell in row.columns(across, gap)]


PAGE = Box(0, 0, 1280, 800)
