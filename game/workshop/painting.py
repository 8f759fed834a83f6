"""Paints on the flat sheet that lies over a Shroom. `part_painting` moves that on to its parts.

Points are in the paint's pixels, and a colour is a palette index.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from components.table.pieces import Shroom
from resources import shroom_layers
from resources import shroom_paint as paint
from resources.paint_pixels import Mask
from resources.shroom_layers import look_of
from resources.shroom_paint import SIDE, ZOOM

Point = tuple[float, float]
ERASER = 0
FILL_TOLERANCE = 110  # how far a colour may be from the one tapped, and still be filled


def mirrored(points: Sequence[Point]) -> list[Point]:
    return [(SIDE - 1 - x, y) for x, y in points]


def _rounded(points: Sequence[Point]) -> Sequence[Point]:
    """Cut the corners of a path, which turns a gamepad's staircase into a curve."""
    for _ in range(2):
        cut = (
            (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
            for a, b in pairwise(points)
            for share in (0.25, 0.75)
        )
        points = [points[0], *cut, points[-1]]
    return points


def stroke(shroom: Shroom, points: Sequence[Point], colour: int, width: int) -> Shroom:
    sheet, points = paint.sheet(shroom.paint), _rounded(points)
    pen = ImageDraw.Draw(sheet)
    pen.line(points, colour, width)
    for point in points:
        pen.circle(point, (width - 1) / 2, colour)
    return replace(shroom, paint=paint.packed(sheet))


def fill(shroom: Shroom, point: Point, colour: int) -> Shroom:
    """Fill the area around a point, up to any outline in the paint or in the figure."""
    figure = paint.with_paint(shroom_layers.draw(look_of(shroom), ZOOM), ZOOM, shroom.paint)
    sheet = paint.sheet(shroom.paint)
    sheet.paste(colour, mask=Image.fromarray(area_around(paint.on_square(figure), point)))
    return replace(shroom, paint=paint.packed(sheet))


def pixel_at(point: Point) -> tuple[int, int]:
    """Return the row and the column of the pixel that is nearest to a point."""
    x, y = (min(SIDE - 1, max(0, round(value))) for value in point)
    return y, x


def area_around(seen: Image.Image, point: Point, *, through_shade: bool = False) -> Mask:
    """Find the pixels around a point that have much the same colour.

    With `through_shade` the area also spreads over colours that change only gently.
    """
    pixels, at = np.asarray(seen.convert("RGBa"), dtype=np.int16), pixel_at(point)
    alike = np.abs(pixels - pixels[at]).sum(axis=2) <= FILL_TOLERANCE
    if through_shade:
        steps = (np.abs(np.roll(pixels, 2, axis) - np.roll(pixels, -2, axis)) for axis in (0, 1))
        gentle = np.maximum(*(step.sum(axis=2) for step in steps)) <= FILL_TOLERANCE
        alike |= gentle
    start = np.zeros_like(alike)
    start[at] = True
    return joined_to(start, alike)


def joined_to(start: Mask, alike: Mask) -> Mask:
    """Find the `alike` pixels that are joined to some, since Pillow's own fill takes a second.

    Whole runs of pixels join at a time, across and then down, until no more do.
    """
    reached = start & alike
    # Each run gets a number of its own, by counting the unlike pixels and the lines before it.
    rows, columns = np.indices(alike.shape)
    across = np.cumsum(~alike).reshape(alike.shape) + rows
    down = np.cumsum(~alike.T).reshape(alike.shape).T + columns
    count = 0
    while reached.sum() != count:
        count = int(reached.sum())
        for run in (across, down):
            touched = np.zeros(run.max() + 1, dtype=np.bool_)
            touched[run[reached]] = True
            reached = touched[run] & alike
    return reached
