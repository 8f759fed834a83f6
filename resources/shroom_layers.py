"""Stacks a Shroom's placed parts, each under its own paint, for the screen, phones and cards."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from components.table.pieces import Shroom
from components.table.shroom_looks import PAPER, PartPaint, Placement
from resources import art, paint_fitting, shroom_art, shroom_paint, shroom_placing
from resources.art import Cutout
from resources.shroom_art import ShroomPart, place_of
from resources.shroom_paint import LEFT, TOP, ZOOM
from resources.shroom_placing import UNMOVED, Matrix, placement_of
from resources.table_art import colour_of

Layer = str | Image.Image  # an SVG drawing, or paint that covers the paint's square

_TO_PIXELS = Matrix(ZOOM, 0, 0, ZOOM, -LEFT * ZOOM, -TOP * ZOOM)


class ShroomLook(NamedTuple):
    """Holds all that a Shroom's picture depends on, but for the flat paint that lies over it."""

    parts: tuple[str, ...]
    skin: str
    colour: int
    placements: tuple[Placement, ...]
    part_paint: tuple[PartPaint, ...]


class Piece(NamedTuple):
    """A piece is one part with its paint, or the paper behind them, which has only paint."""

    part: ShroomPart | None
    matrix: Matrix
    paint: bytes

    @property
    def name(self) -> str:
        return self.part.name if self.part else PAPER

    @property
    def place(self) -> str:
        return place_of(self.name)

    @property
    def pixel_matrix(self) -> Matrix:
        """This takes a pixel of the piece's own paint to the one where it is seen."""
        return _TO_PIXELS.inverse().then(self.matrix).then(_TO_PIXELS)


def look_of(shroom: Shroom) -> ShroomLook:
    return ShroomLook(
        shroom.parts, shroom.skin, colour_of(shroom), shroom.placements, shroom.part_paint
    )


@lru_cache(maxsize=64)
def pieces(look: ShroomLook, mood: str = "") -> tuple[Piece, ...]:
    """List the paper, and then the parts from the back to the front."""
    paints = {place_of(it.part): it for it in look.part_paint}

    def paint_on(name: str) -> bytes:
        found = paints.get(place_of(name))
        return paint_fitting.fitted(found.paint, found.part, name) if found else b""

    def piece(part: ShroomPart) -> Piece:
        matrix = shroom_placing.matrix_of(part, look.parts, look.placements)
        return Piece(part, matrix, paint_on(part.name))

    worn = shroom_art.worn_parts(look.parts, look.colour, mood)
    worn.sort(key=lambda part: placement_of(place_of(part.name), look.placements).front)
    return (Piece(None, UNMOVED, paint_on(PAPER)), *map(piece, worn))


def layers(
    look: ShroomLook, mood: str = "", only: Sequence[Piece] | None = None
) -> Iterator[Layer]:
    """Yield the layers of the whole figure, or `only` of some pieces, the one at the back first."""
    if only is None and not (look.placements or look.part_paint):
        yield shroom_art.figure_svg(look.parts, look.skin, look.colour, mood)
        return
    bare: list[ShroomPart] = []  # parts share one drawing, until paint comes between them
    for piece in pieces(look, mood) if only is None else only:
        if piece.part:
            bare.append(shroom_placing.transformed(piece.part, piece.matrix))
        if piece.paint and bare:
            yield shroom_art.joined(bare, look.skin, look.colour, mood)
            bare = []
        if piece.paint:
            yield _placed_paint(piece.paint, piece.pixel_matrix)
    if bare:
        yield shroom_art.joined(bare, look.skin, look.colour, mood)


def draw(
    look: ShroomLook, zoom: float, mood: str = "", only: Sequence[Piece] | None = None
) -> Cutout:
    """Draw those layers at `zoom` pixels a unit, and keep no copy of the picture."""
    cutouts = [
        art.rasterise(it, zoom) if isinstance(it, str) else _zoomed(it, zoom)
        for it in layers(look, mood, only)
    ]
    return art.stack(cutouts or [Cutout(Image.new("RGBA", (1, 1)), 0, 0)])


def _zoomed(square: Image.Image, zoom: float) -> Cutout:
    """Resize only the painted part of a square, which is far quicker than all of it."""
    x, y, right, bottom = (it / ZOOM for it in square.getbbox() or (0, 0, 1, 1))
    left, top = math.floor((LEFT + x) * zoom), math.floor((TOP + y) * zoom)
    size = math.ceil((LEFT + right) * zoom) - left, math.ceil((TOP + bottom) * zoom) - top
    x, y, scale = (left / zoom - LEFT) * ZOOM, (top / zoom - TOP) * ZOOM, ZOOM / zoom
    w, h = size[0] * scale, size[1] * scale
    patch = square.crop((math.floor(x), math.floor(y), math.ceil(x + w) + 1, math.ceil(y + h) + 1))
    box = (x % 1, y % 1, x % 1 + w, y % 1 + h)
    return Cutout(patch.resize(size, Image.Resampling.LANCZOS, box), left, top)


def carried(
    square: Image.Image, matrix: Matrix, resample: Image.Resampling = Image.Resampling.NEAREST
) -> Image.Image:
    """Move each pixel of a picture to where a matrix takes it."""
    if matrix == UNMOVED:
        return square
    a, b, c, d, e, f = matrix.inverse()
    return square.transform(square.size, Image.Transform.AFFINE, (a, c, e, b, d, f), resample)


@lru_cache(maxsize=16)
def _placed_paint(paint: bytes, matrix: Matrix) -> Image.Image:
    return carried(shroom_paint.sheet(paint).convert("RGBA"), matrix, Image.Resampling.BILINEAR)
