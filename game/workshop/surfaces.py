"""Finds which pixels of the paper each piece of a Shroom covers, for painting and for picking."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from resources import paint_fitting, paint_pixels, shroom_layers
from resources.paint_pixels import Mask, Pixels
from resources.shroom_layers import Piece


def surface(piece: Piece) -> Mask:
    """Mark where a piece lies. Its paint counts, even where that sticks out."""
    covered = paint_pixels.unpacked(piece.paint) > 0
    if piece.part:
        covered |= paint_fitting.shape_of(piece.name).whole
    return to_paper(covered, piece)


def in_sight(surfaces: Sequence[Mask]) -> list[Mask]:
    """Take from each surface what those after it hide."""
    hidden, seen = np.zeros_like(surfaces[0]), []
    for covered in reversed(surfaces):
        seen.append(covered & ~hidden)
        hidden |= covered
    return seen[::-1]


def to_paper(own: Mask, piece: Piece) -> Mask:
    """Move marks on a piece's own sheet to where they are seen."""
    return np.asarray(shroom_layers.carried(Image.fromarray(own), piece.pixel_matrix))


def to_piece(seen: Pixels, piece: Piece) -> Pixels:
    """Move pixels of the paper to the piece's own sheet."""
    return np.asarray(shroom_layers.carried(Image.fromarray(seen), piece.pixel_matrix.inverse()))
