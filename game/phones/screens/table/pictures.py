"""Puts together the pictures of cards and Shroomiez, from layers that the page can fetch."""

import io
from functools import lru_cache
from weakref import WeakKeyDictionary

from PIL import Image

from components.table.pieces import Card, Shroom
from components.table.views import ShroomView, TableView
from game.phones.screens.drawings import Drawings, ImageLayer, Picture
from resources import shroom_layers, shroom_paint
from resources.table_art import card_art, colour_of, row_face

_MOST_GEMS = 3  # each evolution is shown as a Gem, up to this many

_figures: WeakKeyDictionary[Drawings, dict[Shroom, Picture]] = WeakKeyDictionary()


def card_picture(card: Card | None, drawings: Drawings) -> Picture:
    """The server always has every face, so what it holds shows nothing about a hand."""
    return drawings.art(*card_art(card))


def row_picture(view: TableView, seat: int, slot: int, drawings: Drawings) -> Picture:
    face = row_face(view, seat, slot)
    picture = card_picture(face, drawings)
    if face is None:
        picture += _placed(drawings.art(f"table/die-{slot}"), 0, 0, 50)
    if view.seats[seat].row[slot - 1].locked:
        picture += _placed(drawings.art("table/lock"), 20, 40, 60)
    return picture


def shroom_picture(member: ShroomView, drawings: Drawings) -> Picture:
    """Describe a Shroom on its mat, with its colour's mark, its magic number and its evolutions."""
    shroom, figures = member.shroom, _figures.setdefault(drawings, {})
    if shroom not in figures:
        figures[shroom] = [
            *_placed(drawings.art("table/mat"), 0, 44, 100),
            *_figure(shroom, drawings),
            *_placed(drawings.art("ui/mark", colour_of(shroom)), 48, 12, 24),
            *_placed(drawings.art(f"table/die-{shroom.magic}"), 47, 40, 32),
        ]
    picture = list(figures[shroom])
    for gem in range(min(_MOST_GEMS, member.evolutions)):
        picture += _placed(drawings.art("table/gem"), -48, 40 - 20 * gem, 28)
    return picture


def _figure(shroom: Shroom, drawings: Drawings) -> Picture:
    """The phone draws the parts, so the host has no pixels to make but the paint's."""
    figure = [
        drawings.svg(layer) if isinstance(layer, str) else _paint_layer(_png(layer), drawings)
        for layer in shroom_layers.layers(shroom_layers.look_of(shroom))
    ]
    if paint := _in_our_palette(shroom.paint):
        figure.append(_paint_layer(paint, drawings))
    return figure


def _paint_layer(png: bytes, drawings: Drawings) -> ImageLayer:
    side, path = shroom_paint.UNITS, drawings.add(png, ".png")
    return ImageLayer(path, shroom_paint.LEFT, shroom_paint.TOP, side, side)


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@lru_cache(maxsize=64)
def _in_our_palette(paint: bytes) -> bytes:
    """Pack paint afresh, since a file from elsewhere may have other colours or more inside it."""
    return paint and shroom_paint.packed(shroom_paint.sheet(paint))


def _placed(picture: Picture, x: int, y: int, size: int) -> Picture:
    """Move a picture's anchor, and scale it so that a tile is `size` wide."""
    return [
        ImageLayer(
            path, x + left * size / 100, y + top * size / 100, w * size / 100, h * size / 100
        )
        for path, left, top, w, h in picture
    ]
