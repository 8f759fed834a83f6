"""Paints the pictures that go on printed pages. Each function here suits an `Artwork`."""

from functools import lru_cache

from PIL import Image

from components.table.games import Board, Game, OwnCard
from components.table.pieces import Card, Shroom
from game.workshop import card_pictures, table_drawings
from resources import art
from resources.board_art import board_svg, pawn_svg
from resources.board_layout import BoardLayout
from resources.svg_parts import INK, drawing, placed, plate

ZOOM = 5  # pixels to a unit of a card's art, which makes 200 to the inch
CARD_BACK = "card/back"
AROUND_BACKS = (43, 24, 19)  # as dark as its edge; pure ink would stay when colouring in


def _on_card(svg: str, zoom: float) -> Image.Image:
    # Not through `art.render`, whose cache would keep each of these large pictures.
    return card_pictures.framed(zoom, art.rasterise(svg, zoom))


def deck_card(card: Card, badge: str | None, zoom: float) -> Image.Image:
    """The deck comes ready drawn at the size that is printed, so that size is always quickest."""
    face = card_pictures.attack_card(card, ZOOM)
    return Image.alpha_composite(face, _on_card(badge, ZOOM)) if badge else face


def card_back(sign: str, zoom: float) -> Image.Image:
    """Paint a card's back, with a drawing in its middle if `sign` names one."""
    back = card_pictures.framed(ZOOM, art.layer(CARD_BACK, ZOOM))
    if sign:
        back.alpha_composite(
            _on_card(drawing(70, 70, placed(art.source(sign), "s", size=64)), ZOOM)
        )
    return Image.alpha_composite(Image.new("RGBA", back.size, AROUND_BACKS), back)


def own_card(own: OwnCard, colour: str, shroomiez: tuple[Shroom, ...], zoom: float) -> Image.Image:
    return _on_card(table_drawings.own_card_svg(own, colour, shroomiez), zoom)


def stat_card(game: Game, shroom: Shroom, with_traits: bool, zoom: float) -> Image.Image:
    """Paint a stat card. With its traits, it also has the magic number, the symbol and the sign."""
    card = _on_card(table_drawings.stat_card_svg(game, shroom), zoom)
    if with_traits:
        signs = (f"table/die-{shroom.magic}", f"icon/{shroom.symbol}", f"icon/{shroom.sign}")
        body = "".join(
            plate(35, y, 12, 12, 3, INK) + placed(art.source(sign), f"s{y}", 35, y, 11)
            for y, sign in zip((-55, -42, -29), signs, strict=True)
        )
        card.alpha_composite(_on_card(drawing(100, 140, body), zoom))
    return card


def picture(name: str, shroomiez: tuple[Shroom, ...], zoom: float) -> Image.Image:
    return art.rasterise(table_drawings.picture_svg(name, shroomiez), zoom).image


def token(name: str, zoom: float) -> Image.Image:
    return art.rasterise(drawing(100, 100, placed(art.source(name), "t")), zoom).image


def pawn(seat: int, upside_down: bool, zoom: float) -> Image.Image:
    return _upright_pawn(seat, zoom).rotate(180 * upside_down)


@lru_cache(maxsize=1)  # a pawn's two sides come one after the other
def _upright_pawn(seat: int, zoom: float) -> Image.Image:
    return art.rasterise(pawn_svg(seat), zoom).image


def board(layout: BoardLayout, special: Board, zoom: float) -> Image.Image:
    return art.rasterise(board_svg(layout, special), zoom * 100 / layout.width).image
