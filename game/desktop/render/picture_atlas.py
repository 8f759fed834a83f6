"""The texture that most pictures share."""

import math

import arcade
from pyglet.image.atlas import AllocatorException

SIDE = 2560  # at a zoom of 1. A busy field's pictures fill about half of it.
_FULL = 0.8  # of its height; the rest is for the new pictures of one frame
_COLUMNS = 160


class Skyline:
    """Finds places for rectangles in a square, each as low as it can lie on those before it.

    pyglet's allocator puts a line of text in the first row with room, however tall that row is,
    and so runs out with half of its area unused.
    """

    def __init__(self, side: int) -> None:
        self._side, self._column_width = side, side // _COLUMNS
        self._tops = [0] * _COLUMNS
        self.nearly_full = False

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        """Return a rectangle's corner. arcade calls this, and grows the atlas if it raises."""
        tops, span = self._tops, math.ceil(width / self._column_width)
        places = ((max(tops[at : at + span]), at) for at in range(_COLUMNS - span + 1))
        y, first = min(places, default=(self._side, 0))
        self.nearly_full |= y + height > self._side * _FULL
        if y + height > self._side:
            raise AllocatorException(f"There is no room for {width}x{height} pixels.")
        tops[first : first + span] = [y + height] * span
        return first * self._column_width, y


class PictureAtlas(arcade.DefaultTextureAtlas):
    """Has room for a field's pictures at any zoom, since growing an atlas holds up a frame."""

    skyline: Skyline

    def __init__(self, detail: float, longest_side: int) -> None:
        side = min(longest_side, round(SIDE * max(1, detail)))
        super().__init__((side, side), border=0, capacity=1)

    @property  # type: ignore[override]
    def _allocator(self) -> Skyline:
        return self.skyline

    @_allocator.setter
    def _allocator(self, unwanted: object) -> None:
        """arcade sets one of pyglet's whenever it starts to lay the atlas out."""
        self.skyline = Skyline(self.width)
