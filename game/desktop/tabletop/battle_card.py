"""Draws the card that a player fights with, and the sum that gives its strength."""

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, EDGE, GOLD, NIGHT, WELL
from game.desktop.render.text_fitting import centred
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.sprites import TableSprite
from game.desktop.tabletop.table_stage import TableStage
from game.session.table.narration import sum_text


def draw_battle_card(canvas: Canvas, stage: TableStage, seat: int, card: TableSprite) -> None:
    strength, battle, box = stage.view.seats[seat].strength, stage.view.battle, card.goal.card()
    won = battle is not None and seat in battle.winners
    if won:
        canvas.art("fx/glow", box.cx, box.cy, 300, sx=box.w / 110, tint=GOLD, alpha=0.8, glow=True)
    card.draw_as_card(canvas)
    if strength is None or card.face is None:
        return
    if battle is not None and seat in battle.losers:
        canvas.panel(box, NIGHT, NIGHT, radius=box.w / 9, alpha=0.35)
    if won:
        canvas.art("ui/crown", box.cx, box.y - 8, 56)
    if not strength.unbeatable and (strength.total or card.face.colour):
        medal(canvas, strength.total, box.right - 12, box.bottom - 16, 46)
    if text := sum_text(strength, stage.game):
        _, _, room = stage.layout.battle(seat, stage.teamed)
        _draw_sum(canvas, text, room, won=won)


def _draw_sum(canvas: Canvas, text: str, room: Box, *, won: bool) -> None:
    width = round(min(room.w, canvas.width(text, 18) + 28))
    wraps = width >= round(room.w)
    pill = Box.around(
        room.cx, room.y + 23, width, (56 if canvas.largest_text else 46) if wraps else 30
    )
    canvas.cover(pill)
    canvas.panel(pill, WELL, GOLD if won else EDGE, radius=12)
    inside = Box(pill.x + 4, pill.y, pill.w - 8, pill.h)
    centred(canvas, text, inside, 18, GOLD if won else CREAM, 0.5)
