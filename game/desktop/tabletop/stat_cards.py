"""Draws the card with the numbers on a player's Shroom, and how it is doing in a comparison."""

from game.desktop.figures.table_pieces import draw_stat_card
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD, NIGHT
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.table_stage import TableStage


def draw_stats(canvas: Canvas, stage: TableStage, seat: int) -> None:
    key = next((key for key in stage.sprites if key[:2] == ("stats", seat)), None)
    if key is None or not stage.sprites[key].arrived:  # it is drawn face down while it flies
        return
    spot, battle = stage.sprites[key].goal, stage.view.battle
    box, strength = spot.card(), stage.view.seats[seat].strength
    won = battle is not None and seat in battle.winners
    if won:
        canvas.art("fx/glow", box.cx, box.cy, 300, sx=box.w / 110, tint=GOLD, alpha=0.8, glow=True)
    shroom = stage.view.cast[key[2]].shroom
    draw_stat_card(canvas, stage.game, shroom, spot, chosen=battle.stat if battle else "")
    if battle is None or not battle.stat or strength is None:
        return
    if seat in battle.losers:
        canvas.panel(box, NIGHT, NIGHT, radius=box.w / 9, alpha=0.35)
    if won:
        canvas.art("ui/crown", box.cx, box.y - 6, 64)
    medal(canvas, strength.total, box.right - 26, box.y + box.h * 0.3, 64)
