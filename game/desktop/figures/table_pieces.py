"""Draws the pieces that depend on a game: its cards, its pictures, stat cards and pawns."""

from collections.abc import Iterable

from components.table.games import Game, OwnCard
from components.table.pieces import Card, Shroom
from game.desktop.figures.spots import Spot
from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.workshop import table_drawings
from resources.board_art import pawn_svg
from resources.card_faces import STAT_ROW_WIDTH, stat_rows
from resources.table_art import card_art


def draw_svg(canvas: Canvas, svg: str, spot: Spot, **look: float) -> None:
    """Draw an SVG at a spot. `look` may hold `sx`, `sy`, `angle` and `alpha`, as for any art."""
    canvas.put(
        (pictures.svg, (svg, spot.size)),
        spot.x,
        spot.y,
        sx=look.get("sx", 1),
        sy=look.get("sy"),
        angle=look.get("angle", 0),
        alpha=look.get("alpha", 1),
    )


def draw_picture(
    canvas: Canvas, name: str, spot: Spot, shroomiez: Iterable[Shroom] = (), **look: float
) -> None:
    """Draw a picture of the library, or a Shroom by its name, in a square of the spot's size."""
    draw_svg(canvas, table_drawings.picture_svg(name, shroomiez), spot, **look)


def draw_own_card(
    canvas: Canvas,
    own: OwnCard,
    colour: str,
    spot: Spot,
    shroomiez: Iterable[Shroom] = (),
    **look: float,
) -> None:
    draw_svg(canvas, table_drawings.own_card_svg(own, colour, shroomiez), spot, **look)


def draw_game_card(
    canvas: Canvas,
    game: Game,
    card: Card | None,
    spot: Spot,
    shroomiez: Iterable[Shroom] = (),
    *,
    sx: float = 1,
    sy: float = 1,
    angle: float = 0,
    alpha: float = 1,
) -> None:
    """Draw any card of a game, or a card's back for None."""
    look = {"sx": sx, "sy": sy, "angle": angle, "alpha": alpha}
    if card and (own := table_drawings.own_card_of(game, card)):
        draw_own_card(canvas, own, card.colour, spot, shroomiez, **look)
        return
    # The deck's own faces go by name, since they are loaded ahead of the game under that name.
    name, colour = card_art(card)
    canvas.art(name, *spot, colour, sx=sx, sy=sy, angle=angle, alpha=alpha)
    if badge := table_drawings.changed_value_svg(game, card):
        draw_svg(canvas, badge, spot, **look)


def draw_stat_card(
    canvas: Canvas, game: Game, shroom: Shroom, spot: Spot, *, chosen: str = "", **look: float
) -> None:
    """Draw a Shroom's card with its numbers, of which the `chosen` one is lit."""
    draw_svg(canvas, table_drawings.stat_card_svg(game, shroom, chosen), spot, **look)


def stat_boxes(game: Game, spot: Spot) -> dict[str, Box]:
    """Return the box that each number's row covers on a stat card at this spot."""
    stats, scale = game.pieces.stats, spot.size / 100
    return {
        stat: Box.around(spot.x, spot.y + y * scale, STAT_ROW_WIDTH * scale, height * scale)
        for stat, (y, height) in zip(stats, stat_rows(len(stats)), strict=True)
    }


def draw_pawn(canvas: Canvas, seat: int, spot: Spot, **look: float) -> None:
    draw_svg(canvas, pawn_svg(seat), spot, **look)
