"""Fits the paint that was put on one part to another, as when a round body is swapped for a box."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from resources import art, paint_pixels, shroom_art, shroom_paint
from resources.paint_pixels import Mask, Pixels, grown
from resources.shroom_paint import LEFT, SIDE, TOP, ZOOM

Places = tuple[NDArray[np.floating], NDArray[np.floating]]  # a row and a column for each pixel

_MIDDLES = {"body": (0, 4), "cap": (0, -32)}  # a line from here meets such a part's edge once
_RAYS, _SMOOTHING = 360, 9
_KEPT_SHARE = 0.6  # of the way to the edge, within which paint stays put, as the face does
_RIM = 4 * ZOOM  # the outline is within this of the edge
_INK, _NEARLY_INK = 56, 96  # no channel of an outline's colour is brighter
_SPOT, _SPOT_EDGE = 222, 5  # no channel of a spot is darker; its soft edge, in pixels


class PartShape(NamedTuple):
    """Marks the pixels of the paint's square that a part covers, where it was drawn."""

    whole: Mask
    lines: Mask
    inside: Mask  # clear of the lines
    spots: Mask  # on a cap, in its team's shape


@lru_cache(maxsize=32)
def shape_of(part: str) -> PartShape:
    seen = np.asarray(shroom_paint.on_square(art.rasterise(shroom_art.part_svg(part), ZOOM)))
    whole, brightness = seen[..., 3] > 0, seen[..., :3].max(axis=2)
    spots = whole & (seen[..., :3].min(axis=2) > _SPOT) & part.startswith("cap/")
    return PartShape(whole, whole & (brightness < _INK), whole & (brightness > _NEARLY_INK), spots)


@lru_cache(maxsize=64)
def fitted(paint: bytes, painted_on: str, part: str) -> bytes:
    """Stretch paint to a part's shape. What was inside the lines stays inside them."""
    if painted_on == part or not (shroom_art.is_known(painted_on) and shroom_art.is_known(part)):
        return paint
    old, new, pixels = shape_of(painted_on), shape_of(part), paint_pixels.unpacked(paint)
    middle = _MIDDLES.get(shroom_art.place_of(part))
    places = _by_rays(old.whole, new.whole, *middle) if middle else _by_box(old.whole, new.whole)
    rows, columns = (np.rint(it).astype(int) for it in places)
    on_sheet = (np.minimum(rows, columns) >= 0) & (np.maximum(rows, columns) < SIDE)
    source = rows.clip(0, SIDE - 1), columns.clip(0, SIDE - 1)
    if 2 * np.count_nonzero(pixels[old.spots]) < old.spots.sum():
        # The paint went around the old cap's spots, so it goes around the new one's.
        within = _spread(pixels, old.inside & ~grown(old.spots, _SPOT_EDGE))[source] * ~new.spots
    else:
        within = _spread(pixels, old.inside)[source]
    on_lines, outside = (pixels * old.lines)[source], (pixels * ~old.whole)[source] * on_sheet
    result = np.select([new.inside, new.whole], [within, np.maximum(on_lines, outside)], outside)
    return paint_pixels.packed(result)


def _by_box(old: Mask, new: Mask) -> Places:
    """Find where each pixel comes from, if the box around one shape is stretched to the other's."""
    rows, columns = (
        was.min() + (index - now.min()) * np.ptp(was) / np.ptp(now)
        for index, was, now in zip(np.indices(old.shape), old.nonzero(), new.nonzero(), strict=True)
    )
    return rows, columns


def _by_rays(old: Mask, new: Mask, x: float, y: float) -> Places:
    """Find where each pixel comes from, if the edge slides along rays from a middle point."""
    row, column = (y - TOP) * ZOOM, (x - LEFT) * ZOOM
    down, across = np.indices(old.shape, dtype=np.float32) - np.reshape((row, column), (2, 1, 1))
    far, angle = np.hypot(down, across) + 1e-6, np.arctan2(down, across) / (2 * np.pi) * _RAYS
    ray = np.rint(angle).astype(int) % _RAYS

    def rim(shape: Mask) -> NDArray[np.floating]:
        reach = np.zeros(_RAYS)
        np.maximum.at(reach, ray[shape], far[shape])
        around = np.pad(reach, _SMOOTHING // 2, "wrap")
        smooth = np.convolve(around, np.full(_SMOOTHING, 1 / _SMOOTHING), "valid")
        edge: NDArray[np.floating] = np.interp(angle, np.arange(_RAYS), smooth, period=_RAYS)
        return (edge - _RIM).clip(min=1)

    was, now = rim(old), rim(new)
    kept = _KEPT_SHARE * np.minimum(was, now)
    stretch = 1 + (was - now) * ((far - kept) / (now - kept)).clip(0, 1) / far
    return row + down * stretch, column + across * stretch


def _spread(pixels: Pixels, known: Mask) -> Pixels:
    """Give every pixel the colour of the nearest known one in its row, or else in its column."""
    index = np.arange(SIDE)
    for _ in range(2):
        before = np.maximum.accumulate(np.where(known, index, -SIDE), axis=1)
        after = np.minimum.accumulate(np.where(known, index, 2 * SIDE)[:, ::-1], axis=1)[:, ::-1]
        nearest = np.where(index - before <= after - index, before, after).clip(0, SIDE - 1)
        pixels = np.take_along_axis(pixels, nearest, axis=1).T
        known = np.broadcast_to(known.any(axis=1), known.shape)
    return pixels
