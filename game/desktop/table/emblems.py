"""A little picture of a game, made up from the pieces that it uses."""

import math

from components.table.games import Game
from components.table.pieces import STAR, Card
from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.table.layout import Spot
from game.desktop.table.sprites import draw_card
from game.desktop.theme import GOLD, WELL
from game.desktop.widgets.shrooms import draw_shroom
from levels.shroomiez import shroomiez


def draw_emblem(canvas: Canvas, game: Game, box: Box, time: float) -> None:
    pieces, x, y = game.pieces, box.cx, box.cy
    canvas.panel(box, WELL, WELL, radius=12)
    canvas.art("fx/glow", x, y, 170, tint=GOLD, alpha=0.3, glow=True)
    if game.setup.shared_shroomiez:
        for number, across, down, size in ((6, -38, -14, 62), (18, 38, -14, 62), (0, 0, 28, 84)):
            draw_shroom(canvas, shroomiez()[number], Spot(x + across, y + down, size), time)
        return
    cards: tuple[Card | None, ...] = (Card("1", "green"), None, Card("3", "green"))
    if not pieces.row:
        cards = (Card("5", "blue"), Card(STAR) if pieces.stars else None, Card("A", "red"))
    for lean in (-1, 1, 0):
        sway = 15 * lean + 3 * math.sin(time * 2 + lean)
        draw_card(
            canvas, cards[lean + 1], Spot(x + 34 * lean, y - 20 + 7 * abs(lean), 62), angle=sway
        )
    if pieces.track:
        canvas.art("table/finish", x - 14, y + 72, 64)
    elif pieces.row:
        canvas.art("table/die-5", x, y + 42, 60, angle=12 + 10 * math.sin(time * 3))
    else:
        for across in (-26, 26, 0):
            canvas.art("table/gem", x + across, y + 52 - 6 * (not across), 36)
