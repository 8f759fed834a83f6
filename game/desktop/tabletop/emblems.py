"""Draws a little picture of a game: its cover, or else some of the pieces that it uses."""

import math
from collections.abc import Iterable

from components.table.games import Game
from components.table.pieces import STAR, Card, Shroom
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.figures.table_pieces import draw_picture
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD, WELL
from game.desktop.tabletop.sprites import draw_card
from game.formats.table.games import has_battles
from game.session.table.game_features import plays_with_cards
from game.session.table.pieces_used import uses_gems
from levels import shroomiez as built_in

_TEAM = ((-38, -14, 62), (38, -14, 62), (0, 28, 84))  # across, down and size
_FULL_WIDTH, _FULL_HEIGHT = 165, 150  # in a smaller box, the pieces shrink


def draw_emblem(
    canvas: Canvas, game: Game, box: Box, time: float, shroomiez: Iterable[Shroom] = ()
) -> None:
    """`shroomiez` are the player's own, of which the cover may be one."""
    pieces, x, y = game.pieces, box.cx, box.cy
    canvas.panel(box, WELL, WELL, radius=12)
    canvas.art("fx/glow", x, y, min(170, round(1.2 * box.h)), tint=GOLD, alpha=0.3, glow=True)
    centre = Spot(x, y, min(1, box.w / _FULL_WIDTH, box.h / _FULL_HEIGHT))
    if game.cover:
        spot = Spot(x, y, round(min(box.w, box.h) * 0.86))
        draw_picture(canvas, game.cover, spot, shroomiez, angle=4 * math.sin(time * 2.4))
    elif game.setup.shared_shroomiez or game.setup.shroomiez > 1:
        team = (6, 18, 0) if game.setup.shared_shroomiez else (13, 9, 4)
        for number, place in zip(team, _TEAM, strict=True):
            draw_shroom(canvas, built_in.shroomiez()[number], _at(centre, *place), time)
    elif pieces.track:
        for step in (-1, 0, 1):
            canvas.art("table/space", *_at(centre, 48 * step, 48 - 14 * step, 46))
        canvas.art("table/finish", *_at(centre, 26, 26, 70))
        _die(canvas, _at(centre, -32, -24, 60), time)
    elif pieces.row:
        _fan(canvas, (Card("1", "green"), None, Card("3", "green")), centre, -20, time)
        _die(canvas, _at(centre, 0, 42, 60), time)
    elif pieces.wild_stars:
        _fan(canvas, (Card("4", "blue"), Card(STAR), Card("4", "yellow")), centre, 0, time)
    elif plays_with_cards(game):
        middle = Card(STAR) if has_battles(game) else Card("B", "yellow")
        _fan(canvas, (Card("5", "blue"), middle, Card("A", "red")), centre, -20, time)
        if uses_gems(game):
            _gems(canvas, _at(centre, 0, 52, 36))
    elif not uses_gems(game):
        _die(canvas, _at(centre, 0, 0, 84), time)
    else:
        _die(canvas, _at(centre, 0, -32, 60), time)
        _gems(canvas, _at(centre, 0, 42, 50))


def _at(centre: Spot, across: float, down: float, size: float) -> Spot:
    """Place a piece. The size of `centre` is the scale of the whole emblem."""
    x, y, scale = centre
    return Spot(x + across * scale, y + down * scale, round(size * scale))


def _fan(
    canvas: Canvas, cards: tuple[Card | None, ...], centre: Spot, down: float, time: float
) -> None:
    for lean in (-1, 1, 0):
        sway = 15 * lean + 3 * math.sin(time * 2 + lean)
        spot = _at(centre, 34 * lean, down + 7 * abs(lean), 62)
        draw_card(canvas, cards[lean + 1], spot, angle=sway)


def _die(canvas: Canvas, spot: Spot, time: float) -> None:
    canvas.art("table/die-5", *spot, angle=12 + 10 * math.sin(time * 3))


def _gems(canvas: Canvas, spot: Spot) -> None:
    x, y, size = spot
    for across in (-0.72, 0.72, 0):
        canvas.art("table/gem", x + across * size, y if across else y - 6, size)
