"""Draws the felt: the markings that stay still, and then each player's pieces on them."""

from collections.abc import Sequence
from typing import NamedTuple

from components.lobby import Person
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import EDGE, GOLD, NIGHT
from game.desktop.tabletop.counters import pot_owner, tally_of
from game.desktop.tabletop.lanes import draw_pieces
from game.desktop.tabletop.middle import draw_middle, draw_pawns
from game.desktop.tabletop.mod_chips import draw_mod_chips
from game.desktop.tabletop.name_plate import draw_name_plate
from game.desktop.tabletop.table_stage import TableStage
from game.session.table.game_features import fate_of, goal_is_gems
from game.session.table.shipped_words import own_words
from resources.words import say

BACKDROP = "scene/table"
_OUT_OPACITY = 0.35  # of a player who is out of the game
_DIVIDER_TOP = 84


class Readiness(NamedTuple):
    """Says which seats the table is waiting for, and which have chosen and wait for those."""

    waiting: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()


NOBODY = Readiness()


def draw_felt(
    canvas: Canvas, stage: TableStage, players: Sequence[Person], time: float, readiness: Readiness
) -> None:
    canvas.backdrop = BACKDROP
    view, layout, lit_seats = stage.view, stage.layout, _lit_seats(stage, readiness.waiting)
    for seat, person in enumerate(players):
        _draw_markings(canvas, stage, seat, lit=seat in lit_seats)
        draw_name_plate(
            canvas,
            layout.plate(seat),
            person,
            time,
            lit=seat in lit_seats,
            ready=seat in readiness.ready,
            gains=_gains(stage, seat),
            fate=fate_of(view, seat),
            pawn=seat if layout.board else None,
        )
    draw_middle(canvas, stage, players, time)
    stage.halos.draw(canvas)
    canvas.layer()
    for seat in range(len(players)):
        canvas.opacity = _OUT_OPACITY if fate_of(view, seat) == "out" else 1
        draw_pieces(canvas, stage, seat, time)
        canvas.opacity = 1
    draw_pawns(canvas, stage, time)
    for throw in stage.throws.values():
        throw.draw(canvas)
    canvas.layer()
    draw_mod_chips(canvas, stage)


def _draw_markings(canvas: Canvas, stage: TableStage, seat: int, *, lit: bool) -> None:
    layout, lane = stage.layout, stage.layout.lanes[seat]
    if lit:
        _draw_light(canvas, lane)
    length = layout.middle.box.y - _DIVIDER_TOP - 12
    if seat > 0 and length > 0:
        canvas.panel(
            Box(lane.x - 5, _DIVIDER_TOP, 2, length), None, EDGE, radius=1, line=1, alpha=0.45
        )
    if seat > 0 and layout.parts.direction and len(layout.lanes) > 2:
        _draw_direction(canvas, lane.x - 4, backwards=stage.view.turns.backwards)
    if layout.parts.row:
        canvas.panel(layout.row_mat(seat), NIGHT, GOLD if lit else EDGE, radius=12, alpha=0.6)
    if not stage.view.seats[seat].out:
        if layout.parts.card_battles:
            canvas.art("card/slot", *layout.battle(seat, stage.teamed)[0])
        if layout.parts.stat_cards:
            canvas.art("card/slot", *layout.stat_card(seat))


def _draw_direction(canvas: Canvas, x: float, *, backwards: bool) -> None:
    """An arrow between two neighbours shows which way the turn passes."""
    chip = Box.around(x, _DIVIDER_TOP + 8, 44, 36).rounded()
    canvas.panel(chip, NIGHT, GOLD, radius=18)
    for nudge in (-5, 5):
        canvas.icon("left" if backwards else "right", chip.cx + nudge, chip.cy, 18, GOLD)


def _gains(stage: TableStage, seat: int) -> list[str]:
    """List what a player has that is shown nowhere else. Once anyone has points, all show them."""
    layout, seat_view, gains = stage.layout, stage.view.seats[seat], []
    dial_has_points = layout.score(seat) and not goal_is_gems(stage.game)
    if any(other.points for other in stage.view.seats) and not dial_has_points:
        gains.append(say("table.points", count=seat_view.points))
    if stage.view.hidden_teams:
        count = len(seat_view.team) + len(seat_view.hidden_team)
        gains.append(say("felt.standing.shroomiez", count=count))
    if layout.board and seat_view.space:
        gains.append(say("felt.on_space", number=seat_view.space))
    for pot in layout.parts.pots if seat != pot_owner(stage) else ():
        if value := tally_of(seat_view.counters, pot.name).value:
            gains.append(say("felt.counted", counter=own_words(stage.game, pot.name), number=value))
    if seat_view.turns_owed < 0:
        gains.append(say("felt.misses"))
    return [*gains, *(own_words(stage.game, title) for title in seat_view.abilities)]


def _lit_seats(stage: TableStage, waiting: tuple[int, ...]) -> tuple[int, ...]:
    """Light the seats that are being waited for, or else the only one whose turn it is."""
    movers = stage.view.turns.movers
    if stage.view.result is not None:
        return ()
    return movers if not waiting and len(movers) == 1 else waiting


def _draw_light(canvas: Canvas, lane: Box) -> None:
    across = lane.w / 240
    canvas.art("fx/glow", lane.cx, 190, 300, sx=across, sy=1.6, tint=GOLD, alpha=0.3, glow=True)
