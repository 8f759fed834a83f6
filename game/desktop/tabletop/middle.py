"""Draws the middle of the felt, which holds whatever belongs to the whole table."""

import math
from collections.abc import Sequence

from components.lobby import Person
from game.desktop.figures.table_pieces import draw_pawn
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, GOLD
from game.desktop.render.text_fitting import centred
from game.desktop.tabletop.card_piles import draw_piles
from game.desktop.tabletop.counters import (
    as_read,
    draw_pot,
    draw_shared_counter,
    pot_owner,
    tally_of,
)
from game.desktop.tabletop.dice import dice_in_line
from game.desktop.tabletop.piles_panel import round_or_turn
from game.desktop.tabletop.score_sheet import draw_sheet
from game.desktop.tabletop.table_stage import TableStage
from game.session.table.shipped_words import game_name
from resources.words import say

_BADGE_WIDTH = 164


def draw_middle(canvas: Canvas, stage: TableStage, players: Sequence[Person], time: float) -> None:
    layout = stage.layout
    if layout.board:
        layout.board.draw(canvas)
    draw_sheet(canvas, stage, layout.middle.sheet, players, time)
    if layout.piles_in_middle and stage.spread is None:
        draw_piles(canvas, stage)
    _draw_counters(canvas, stage, players)
    if layout.shared_dice and not stage.throws:  # they lie ready until the first roll
        for face, die in enumerate(dice_in_line(layout.dice(0), layout.parts.dice), 1):
            canvas.art(f"table/die-{7 - face}", die.cx, die.cy, die.w, alpha=0.45)
    if layout.info is None:
        _draw_badge(canvas, stage)


def draw_pawns(canvas: Canvas, stage: TableStage, time: float) -> None:
    """Draw whoever's turn it is last, so that their pawn is never hidden."""
    movers = stage.view.turns.movers
    for seat in sorted(range(len(stage.view.seats)), key=movers.__contains__):
        if (pawn := stage.sprites.get(("pawn", seat))) and not stage.view.seats[seat].out:
            x, y, _ = stage.walks[seat].spot() if seat in stage.walks else pawn.at
            if movers == (seat,):
                canvas.art(
                    "fx/glow", x, y, 200, sx=pawn.goal.size / 80, tint=GOLD, alpha=0.5, glow=True
                )
            draw_pawn(canvas, seat, pawn.goal._replace(x=x, y=y))
            if movers == (seat,) and seat not in stage.walks and stage.view.result is None:
                canvas.art(
                    "table/pointer", x, y - pawn.goal.size / 2 - 2 + 3 * math.sin(time * 6), 28
                )


def _draw_counters(canvas: Canvas, stage: TableStage, players: Sequence[Person]) -> None:
    layout, owner = stage.layout, pot_owner(stage)
    for counter in layout.parts.pots:
        tally = as_read(stage, tally_of(stage.view.seats[owner].counters, counter.name))
        caption = say("felt.pot", name=players[owner].name, counter=tally.name)
        draw_pot(canvas, layout.middle.counter(counter.name), tally, caption)
    for tally in stage.view.counters:
        draw_shared_counter(canvas, layout.middle.counter(tally.name), as_read(stage, tally))


def _draw_badge(canvas: Canvas, stage: TableStage) -> None:
    """With no panel for them, the game's name and the round are written on the felt."""
    felt, name = stage.layout.felt, game_name(stage.game)
    height = min(84, canvas.height(name, _BADGE_WIDTH, 24) + 1)
    box = Box(felt.x + 22, felt.bottom - 58 - height, _BADGE_WIDTH, height)
    centred(canvas, name, box, 24, GOLD, 0.5)
    canvas.text(round_or_turn(stage), box.cx, box.bottom + 14, 20, box.w, CREAM, align=0.5)
