"""Draws the felt: the markings that stay still, and then each player's pieces on them."""

from collections.abc import Sequence
from typing import NamedTuple

from components.lobby import Person
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import EDGE, GOLD, NIGHT
from game.desktop.tabletop.lanes import draw_pieces
from game.desktop.tabletop.name_plate import draw_name_plate
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.tabletop.track import draw_track

BACKDROP = "scene/table"
_OUT_OPACITY = 0.35  # of a player who is out of the game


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
    scoring = any(seat_view.points for seat_view in view.seats)
    for seat, seat_view in enumerate(view.seats):
        lane, lit = layout.lanes[seat], seat in lit_seats
        if lit:
            _draw_light(canvas, lane)
        if seat > 0:
            divider = Box(lane.x - 5, 84, 2, 490)
            canvas.panel(divider, None, EDGE, radius=1, line=1, alpha=0.45)
        plate, ready = layout.plate(seat), seat in readiness.ready
        draw_name_plate(
            canvas, plate, players[seat], seat_view, time, lit=lit, ready=ready, scoring=scoring
        )
        if layout.narrow_rows:
            canvas.panel(layout.row_mat(seat), NIGHT, GOLD if lit else EDGE, radius=12, alpha=0.6)
        if layout.battles and not seat_view.out:
            card_spot, _, _ = layout.battle(seat, stage.teamed)
            canvas.art("card/slot", card_spot.x, card_spot.y, card_spot.size)
    draw_track(canvas, stage)
    stage.halos.draw(canvas)
    canvas.layer()
    for seat, seat_view in enumerate(view.seats):
        canvas.opacity = _OUT_OPACITY if seat_view.out else 1
        draw_pieces(canvas, stage, seat, players[seat], time)
        canvas.opacity = 1
    for throw in stage.throws.values():
        throw.draw(canvas)
    canvas.layer()


def _lit_seats(stage: TableStage, waiting: tuple[int, ...]) -> tuple[int, ...]:
    """Light the seats that are being waited for, or else the only one whose turn it is."""
    movers = stage.view.turns.movers
    if stage.view.result is not None:
        return ()
    return movers if not waiting and len(movers) == 1 else waiting


def _draw_light(canvas: Canvas, lane: Box) -> None:
    across = lane.w / 240
    canvas.art("fx/glow", lane.cx, 190, 300, sx=across, sy=1.6, tint=GOLD, alpha=0.3, glow=True)
