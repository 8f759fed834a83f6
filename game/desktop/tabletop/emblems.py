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
from levels import shroomiez as built_in

_TEAM = ((-38, -14, 62), (38, -14, 62), (0, 28, 84))  # across, down and size


def draw_emblem(
    canvas: Canvas, game: Game, box: Box, time: float, shroomiez: Iterable[Shroom] = ()
) -> None:
    """`shroomiez` are the player's own, of which the cover may be one."""
    pieces, x, y = game.pieces, box.cx, box.cy
    canvas.panel(box, WELL, WELL, radius=12)
    canvas.art("fx/glow", x, y, 170, tint=GOLD, alpha=0.3, glow=True)
    if game.cover:
        spot = Spot(x, y, round(min(box.w, box.h) * 0.86))
        draw_picture(canvas, game.cover, spot, shroomiez, angle=4 * math.sin(time * 2.4))
    elif game.setup.shared_shroomiez or game.setup.shroomiez > 1:
        team = (6, 18, 0) if game.setup.shared_shroomiez else (13, 9, 4)
        for number, (across, down, size) in zip(team, _TEAM, strict=True):
            draw_shroom(
                canvas, built_in.shroomiez()[number], Spot(x + across, y + down, size), time
            )
    elif pieces.track:
        for step in (-1, 0, 1):
            canvas.art("table/space", x + 48 * step, y + 48 - 14 * step, 46)
        canvas.art("table/finish", x + 26, y + 26, 70)
        _die(canvas, x - 32, y - 24, time)
    elif pieces.row:
        _fan(canvas, (Card("1", "green"), None, Card("3", "green")), x, y - 20, time)
        _die(canvas, x, y + 42, time)
    elif pieces.wild_stars:
        _fan(canvas, (Card("4", "blue"), Card(STAR), Card("4", "yellow")), x, y, time)
    elif plays_with_cards(game):
        middle = Card(STAR) if has_battles(game) else Card("B", "yellow")
        _fan(canvas, (Card("5", "blue"), middle, Card("A", "red")), x, y - 20, time)
        _gems(canvas, x, y + 52, 36)
    else:
        _die(canvas, x, y - 32, time)
        _gems(canvas, x, y + 42, 50)


def _fan(canvas: Canvas, cards: tuple[Card | None, ...], x: float, y: float, time: float) -> None:
    for lean in (-1, 1, 0):
        sway = 15 * lean + 3 * math.sin(time * 2 + lean)
        draw_card(canvas, cards[lean + 1], Spot(x + 34 * lean, y + 7 * abs(lean), 62), angle=sway)


def _die(canvas: Canvas, x: float, y: float, time: float) -> None:
    canvas.art("table/die-5", x, y, 60, angle=12 + 10 * math.sin(time * 3))


def _gems(canvas: Canvas, x: float, y: float, size: float) -> None:
    for across in (-0.72, 0.72, 0):
        canvas.art("table/gem", x + across * size, y if across else y - 6, size)
