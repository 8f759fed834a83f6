"""Puts together pictures of cards, Shroomiez and boards, from layers that the page can fetch."""

import io
from functools import lru_cache
from weakref import WeakKeyDictionary

from PIL import Image

from components.table.games import Game
from components.table.pieces import COLOURS, Card, Shroom
from components.table.views import ShroomView, TableView
from game.phones.screens.drawings import Drawings, ImageLayer, Picture
from game.session.table.game_features import board_shown
from game.workshop.table_drawings import card_svgs
from resources import shroom_layers, shroom_paint
from resources.board_art import board_svg, pawn_svg
from resources.board_layout import lay_out
from resources.table_art import card_art, colour_of, row_face
from resources.words import catalogue
from systems.table.setup import full_deck

_MOST_GEMS = 3  # each evolution is shown as a Gem, up to this many
_SHORT_TRACK = 40  # spaces; such a board leaves room for a hand
_SQUARE_BOARD, _WIDE_BOARD = 1.1, 2.2  # the width, for a height of 1

_Faces = dict[Card | None, Picture]
_faces: WeakKeyDictionary[Drawings, dict[object, _Faces]] = WeakKeyDictionary()
_figures: WeakKeyDictionary[Drawings, dict[Shroom, Picture]] = WeakKeyDictionary()


def card_faces(game: Game, home_made: tuple[Shroom, ...], drawings: Drawings) -> _Faces:
    """Describe every card of a game at once, so that what the server holds gives no hand away."""
    known = _faces.setdefault(drawings, {})
    if (key := (game.pieces, home_made, catalogue())) not in known:
        known[key] = {
            card: [drawings.svg(layer) for layer in card_svgs(game, card, home_made)]
            for card in (None, *dict.fromkeys(full_deck(game.pieces)))
        }
    return known[key]


def card_picture(card: Card | None, drawings: Drawings) -> Picture:
    """Describe a plain card, as a row has. The server always has these."""
    return drawings.art(*card_art(card))


def colour_picture(colour: str, drawings: Drawings) -> Picture:
    return drawings.art("ui/mark", COLOURS.index(colour))


def with_named_colour(card: Picture, colour: str, drawings: Drawings) -> Picture:
    return [*card, *_placed(colour_picture(colour, drawings), 18, 38, 58)]


def board_picture(game: Game, view: TableView, place: int, drawings: Drawings) -> Picture:
    """Describe the track with the pawns on it. The player's own is on top."""
    track = game.pieces.track
    layout = lay_out(track, _SQUARE_BOARD if track > _SHORT_TRACK else _WIDE_BOARD)
    picture = [drawings.svg(board_svg(layout, board_shown(game)))]
    spaces = [held.space for held in view.seats]
    for seat in sorted(range(len(spaces)), key=lambda seat: seat == place):
        space = spaces[seat]
        x, y, size = layout.pawn_place(space, spaces[:seat].count(space), spaces.count(space))
        picture += _placed(pawn_picture(seat, drawings), x, y, size)
    return picture


def pawn_picture(seat: int, drawings: Drawings) -> Picture:
    return [drawings.svg(pawn_svg(seat))]


def row_picture(view: TableView, seat: int, slot: int, drawings: Drawings) -> Picture:
    face = row_face(view, seat, slot)
    picture = card_picture(face, drawings)
    if face is None:
        picture += _placed(drawings.art(f"table/die-{slot}"), 0, 0, 50)
    if view.seats[seat].row[slot - 1].locked:
        picture += _placed(drawings.art("table/lock"), 20, 40, 60)
    return picture


def shroom_picture(member: ShroomView, drawings: Drawings, *, magic: bool = True) -> Picture:
    """Describe a Shroom on its mat, with its colour's mark, its magic number and its evolutions."""
    shroom, figures = member.shroom, _figures.setdefault(drawings, {})
    if shroom not in figures:
        figures[shroom] = [
            *_placed(drawings.art("table/mat"), 0, 44, 100),
            *_figure(shroom, drawings),
            *_placed(drawings.art("ui/mark", colour_of(shroom)), 48, 12, 24),
        ]
    picture = list(figures[shroom])
    if magic:
        picture += _placed(drawings.art(f"table/die-{shroom.magic}"), 47, 40, 32)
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


def _placed(picture: Picture, x: float, y: float, size: float) -> Picture:
    """Move a picture's anchor, and scale it so that a tile is `size` wide."""
    return [
        ImageLayer(
            path, x + left * size / 100, y + top * size / 100, w * size / 100, h * size / 100
        )
        for path, left, top, w, h in picture
    ]
