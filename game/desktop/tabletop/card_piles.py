"""Draws the piles of cards: the deck, the discards with any colour named, and a player's own."""

from components.table.pieces import COLOURS
from game.desktop.figures.portraits import gang_mark
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, GOLD, NIGHT, gang_colour
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.sprites import draw_card
from game.desktop.tabletop.table_stage import TableStage
from resources.words import capital, say

_CARDS_SHOWN = 3  # of each pile


def draw_piles(canvas: Canvas, stage: TableStage) -> None:
    layout = stage.layout
    if layout.parts.deck:
        draw_face_down_pile(canvas, layout.deck, len(stage.view.deck))
    if layout.parts.discards:
        _draw_discards(canvas, stage)


def draw_face_down_pile(canvas: Canvas, spot: Spot, count: int) -> None:
    canvas.art("card/slot", *spot)
    step = spot.size / 30
    for height in range(min(_CARDS_SHOWN, count)):
        draw_card(canvas, None, spot._replace(y=spot.y + step * (1 - height)))
    corner = spot.card()
    size = max(32, spot.size // 3)
    medal(canvas, count, corner.right - size / 4, corner.bottom - size / 3, size)


def _draw_discards(canvas: Canvas, stage: TableStage) -> None:
    """A card that is still in the air is left out, so that it is not seen twice."""
    spot, named = stage.layout.discards, stage.view.named.colour
    landed = stage.view.discards[: max(0, len(stage.view.discards) - stage.landing)]
    if stage.layout.parts.shared_pile:
        tint = gang_colour(COLOURS.index(named)) if named else GOLD
        alpha = 0.9 if named else 0.3
        canvas.art("fx/glow", *spot[:2], 300, sx=spot.size / 90, tint=tint, alpha=alpha, glow=True)
    canvas.art("card/slot", *spot)
    for place, (card, face_up) in list(enumerate(landed))[-_CARDS_SHOWN:]:
        askew = 0 if place == len(landed) - 1 else (7, -8, 4, -5)[place % 4]
        stage.draw_card(canvas, card if face_up else None, spot, angle=askew)
    if named:
        _draw_named_colour(canvas, named, spot)


def _draw_named_colour(canvas: Canvas, name: str, spot: Spot) -> None:
    colour, card, words = COLOURS.index(name), spot.card(), capital(say(f"colour.{name}"))
    canvas.panel(card.inset(-6), None, gang_colour(colour), radius=spot.size / 7, line=7)
    pill = Box.around(card.cx, card.bottom + 8, round(canvas.width(words, 24)) + 70, 46)
    canvas.cover(pill)
    canvas.panel(pill, NIGHT, gang_colour(colour), radius=23, line=4)
    gang_mark(canvas, colour, pill.x + 25, pill.cy, 34)
    canvas.text(words, pill.x + 50, pill.cy, 24, pill.w - 56, CREAM)
