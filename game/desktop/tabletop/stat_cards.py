"""Draws the card with the numbers on a player's Shroom, and how it is doing in a comparison."""

from game.desktop.core.tweens import ease_out
from game.desktop.figures.table_pieces import draw_stat_card
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD, NIGHT
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.sprites import draw_card
from game.desktop.tabletop.table_stage import TableStage

_CARDS_SHOWN = 3  # of a pile of hidden Shroomiez


def draw_stats(canvas: Canvas, stage: TableStage, seat: int) -> None:
    key = next((key for key in stage.sprites if key[:2] == ("stats", seat)), None)
    spot, battle = stage.layout.stat_card(seat), stage.view.battle
    if stage.layout.teams_in_piles:
        for height in range(min(_CARDS_SHOWN, len(stage.view.seats[seat].hidden_team)), 0, -1):
            draw_card(canvas, None, spot, angle=(-2, 2.5, -4)[height - 1])
    if key is None:
        return
    box, strength = spot.card(), stage.view.seats[seat].strength
    won = battle is not None and seat in battle.winners
    if won:
        canvas.art("fx/glow", box.cx, box.cy, 300, sx=box.w / 110, tint=GOLD, alpha=0.8, glow=True)
    shroom = stage.view.cast[key[2]].shroom
    chosen, turned = battle.stat if battle else "", ease_out(1 - stage.sprites[key].hop)
    draw_stat_card(canvas, stage.game, shroom, spot, chosen=chosen, sx=turned, sy=1)
    if battle is None or not battle.stat or strength is None:
        return
    if seat in battle.losers:
        canvas.panel(box, NIGHT, NIGHT, radius=box.w / 9, alpha=0.35)
    if won:
        canvas.art("ui/crown", box.cx, box.y - 6, 64)
    medal(canvas, strength.total, box.right - box.w * 0.17, box.y + box.w * 0.17, box.w // 3.2)
