"""Paints on a Shroom. Points are in the paint's pixels, and a colour is a palette index."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from components.table.pieces import COLOURS, Shroom
from resources import shroom_paint as paint
from resources.shroom_paint import SIDE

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
    zoom, seen = SIDE / paint.UNITS, Image.new("RGBA", (SIDE, SIDE))
    figure = paint.painted(
        zoom, shroom.parts, shroom.skin, COLOURS.index(shroom.colour), "", shroom.paint
    )
    seen.paste(
        figure.image, (figure.left - round(paint.LEFT * zoom), figure.top - round(paint.TOP * zoom))
    )
    pixels = np.asarray(seen.convert("RGBa"), dtype=np.int16)
    x, y = (min(SIDE - 1, max(0, round(value))) for value in point)
    alike = np.abs(pixels - pixels[y, x]).sum(axis=2) <= FILL_TOLERANCE
    sheet = paint.sheet(shroom.paint)
    sheet.paste(colour, mask=Image.fromarray(_region(alike, x, y)))
    return replace(shroom, paint=paint.packed(sheet))


def _region(alike: NDArray[np.bool_], x: int, y: int) -> NDArray[np.bool_]:
    """Find the `alike` pixels that are joined to one, since Pillow's own fill takes a second.

    Whole runs of pixels join at a time, across and then down, until no more do.
    """
    reached = np.zeros_like(alike)
    reached[y, x] = True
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
