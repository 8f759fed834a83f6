"""Paints so that paint stays with what it was put on: a part, or else the paper behind them.

A line that runs off a part's edge, such as a feeler, belongs to that part too.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from components.table.pieces import Shroom
from components.table.shroom_looks import PartPaint
from game.formats.shroom_files import has_room
from game.workshop import painting
from game.workshop.painting import ERASER, Point
from game.workshop.surfaces import in_sight, surface, to_paper, to_piece
from resources import paint_pixels, shroom_layers, shroom_paint
from resources.paint_pixels import Mask, Pixels, grown
from resources.shroom_art import place_of
from resources.shroom_layers import Piece, look_of
from resources.shroom_paint import SIDE, ZOOM
from resources.shroom_placing import UNMOVED

_OVERLAP = 2  # pixels of paint go past a part's edge, so that no seam shows there
_SCENERY = SIDE * SIDE // 5  # so many pixels beside the parts are a background


def stroke(shroom: Shroom, points: Sequence[Point], colour: int, width: int) -> Shroom:
    if not shroom.parts and not shroom.part_paint:
        return painting.stroke(shroom, points, colour, width)
    shroom = attached(shroom)
    if colour != ERASER:
        return attached(painting.stroke(shroom, points, colour, width))
    rubbed = paint_pixels.unpacked(painting.stroke(wiped(shroom), points, 1, width).paint)
    stack = shroom_layers.pieces(look_of(shroom))
    for piece, seen in zip(stack, in_sight([*map(surface, stack)]), strict=True):
        if piece.paint and rubbed[seen].any():
            kept = paint_pixels.unpacked(piece.paint) * (to_piece(rubbed, piece) == 0)
            shroom = _repainted(shroom, piece, kept)
    return painting.stroke(shroom, points, ERASER, width)


def fill(shroom: Shroom, point: Point, colour: int) -> Shroom:
    """Fill an area of one piece, even where others hide it, so that moving them leaves no hole."""
    if not shroom.parts and not shroom.part_paint:
        return painting.fill(shroom, point, colour)
    shroom, at = attached(shroom), painting.pixel_at(point)
    look = look_of(shroom)
    paper, *_ = stack = shroom_layers.pieces(look)
    piece = next((it for it in reversed(stack) if surface(it)[at]), None)
    if piece is None:  # it may be a shape that was drawn on to a part, such as a hat
        filled = painting.fill(shroom, point, colour)
        if np.count_nonzero(paint_pixels.unpacked(filled.paint)) < _SCENERY:
            return attached(filled)
        piece = paper
    alone = shroom_layers.draw(look, ZOOM, only=[piece._replace(matrix=UNMOVED)])
    spot = piece.pixel_matrix.inverse().moved(*point)
    pixels = paint_pixels.unpacked(piece.paint)
    shaded = piece is not paper and not pixels[painting.pixel_at(spot)]
    pixels[painting.area_around(shroom_paint.on_square(alone), spot, through_shade=shaded)] = colour
    return _repainted(shroom, piece, pixels)


def wiped(shroom: Shroom) -> Shroom:
    return replace(shroom, paint=b"", part_paint=())


@lru_cache(maxsize=4)  # the Move tab asks on every frame
def attached(shroom: Shroom) -> Shroom:
    """Share the flat paint among the pieces under it, which leaves the Shroom looking the same."""
    if not shroom.paint:
        return shroom
    flat, stack = paint_pixels.unpacked(shroom.paint), shroom_layers.pieces(look_of(shroom))
    result = replace(shroom, paint=b"")
    for piece, share in zip(stack, _shares(flat, stack), strict=True):
        if share.any():
            fresh = to_piece(flat * share, piece)
            pixels = np.where(fresh > 0, fresh, paint_pixels.unpacked(piece.paint))
            result = _repainted(result, piece, pixels)
    return result if has_room(result) else shroom


def _shares(flat: Pixels, stack: Sequence[Piece]) -> list[Mask]:
    """Say which of the painted pixels each piece takes. The first piece is the paper."""
    wet, surfaces = flat > 0, [*map(surface, stack)]
    # A colour that shows on a piece goes on under the others too, so that it is left with no hole.
    shares = [
        grown(whole, _OVERLAP) & np.isin(flat, np.unique(flat[wet & seen]))
        for whole, seen in zip(surfaces, in_sight(surfaces), strict=True)
    ]
    loose = wet & ~np.logical_or.reduce(shares)
    edges = {n: grown(share, 1) & loose for n, share in enumerate(shares) if n and share.any()}
    for n in sorted(edges, key=lambda n: -np.count_nonzero(edges[n])):
        sticking_out = painting.joined_to(edges[n], loose)
        if np.count_nonzero(sticking_out) < _SCENERY:
            sticking_out &= to_paper(np.ones_like(wet), stack[n])  # its own sheet has an edge
            shares[n] |= sticking_out
            loose &= ~sticking_out
    shares[0] |= grown(loose, _OVERLAP) & wet
    return shares


def _repainted(shroom: Shroom, piece: Piece, pixels: Pixels) -> Shroom:
    paint = paint_pixels.packed(pixels)
    if paint == piece.paint:
        return shroom
    paints = [it for it in shroom.part_paint if place_of(it.part) != piece.place]
    paints += [PartPaint(piece.name, paint)] if paint else []
    return replace(shroom, part_paint=tuple(sorted(paints, key=lambda it: it.part)))
