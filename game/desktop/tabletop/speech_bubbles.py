"""Draws what players say aloud, such as "any 3s?", in bubbles under their lanes."""

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM
from game.desktop.render.text_fitting import centred
from game.desktop.tabletop.table_stage import TableStage

_TEXT, _PADDING, _WIDEST, _TALLEST = 26, 14, 340, 120


def draw_speech(canvas: Canvas, stage: TableStage) -> None:
    for seat, words in stage.speech.items():
        above = stage.layout.seat_box(seat)
        room = min(_WIDEST, stage.layout.lanes[seat].w) - 2 * _PADDING
        width = round(min(room, canvas.width(words, _TEXT) + 2))
        height = round(min(_TALLEST, canvas.height(words, width, _TEXT) + 2))
        inside = Box(round(above.cx - width / 2), above.bottom + 2 * _PADDING, width, height)
        bubble = inside.inset(-_PADDING + 2)
        canvas.cover(bubble)
        canvas.panel(bubble, CREAM, CREAM, radius=20)
        canvas.art("ui/bubble-tail", bubble.cx, bubble.y, 190, angle=90)
        centred(canvas, words, inside, _TEXT, BARK, 0.5)
