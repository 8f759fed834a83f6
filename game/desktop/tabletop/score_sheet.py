"""Draws the score sheet of a game whose choices can each be used only once."""

from collections.abc import Sequence

from components.lobby import Person
from components.table.views import SeatView
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, BARK, CREAM, GOLD, WHITE, blend
from game.desktop.render.text_fitting import cut_line
from game.desktop.tabletop.middle_layout import SHEET_HEADER, SheetBlock
from game.desktop.tabletop.table_stage import TableStage
from game.session.table.shipped_words import own_words
from resources.words import say

PAPER = blend(CREAM, GOLD, 0.16)
FAINT_INK, RED_INK = blend(BARK, PAPER, 0.4), blend(ALARM, BARK, 0.45)
_RULED = blend(PAPER, BARK, 0.22)


def draw_sheet(
    canvas: Canvas,
    stage: TableStage,
    blocks: Sequence[SheetBlock],
    players: Sequence[Person],
    time: float,
) -> None:
    seats, movers = stage.view.seats, stage.view.turns.movers
    for block in blocks:
        canvas.panel(block.box, PAPER, BARK, radius=14, line=3)
        header = block.row(0)._replace(y=block.box.y + 4, h=SHEET_HEADER - 4)
        cells = [block.cell(header, seat, len(seats)) for seat in range(len(seats))]
        for seat, cell in enumerate(cells):
            if movers == (seat,):
                column = cell._replace(h=block.box.h - 10).inset(2)
                canvas.panel(column, blend(GOLD, WHITE, 0.2), GOLD, radius=10, alpha=0.7)
        _draw_header(canvas, cells, players, time)
        for place in range(len(block.rows)):
            _draw_row(canvas, stage, block, place)


def box_name(stage: TableStage, rule: int | None) -> str:
    if rule is None:
        return say("felt.total")
    return own_words(stage.game, stage.game.rules[rule].may or stage.game.rules[rule].name)


def find_box(stage: TableStage, rule: int, seat: int) -> tuple[Box, Box] | None:
    """Return a rule's row on the sheet and one player's cell in it, if the rule has a row."""
    for block in stage.layout.middle.sheet:
        if rule in block.rows:
            row = block.row(block.rows.index(rule))
            return row, block.cell(row, seat, len(stage.view.seats))
    return None


def _draw_header(canvas: Canvas, cells: list[Box], players: Sequence[Person], time: float) -> None:
    named = all(canvas.fits(person.name, cells[0].w - 6) for person in players)
    for cell, person in zip(cells, players, strict=True):
        if named:
            canvas.text(person.name, cell.cx, cell.cy, 18, cell.w - 6, BARK, align=0.5)
        else:
            portrait(canvas, person, cell.cx, cell.cy + 2, 34, time)


def _draw_row(canvas: Canvas, stage: TableStage, block: SheetBlock, place: int) -> None:
    row, rule, seats = block.row(place), block.rows[place], stage.view.seats
    canvas.panel(row._replace(h=2), None, BARK if rule is None else _RULED, radius=1, line=1)
    moving = [seats[seat] for seat in stage.view.turns.movers]
    spent = moving and all(rule in dict(seat.used) for seat in moving)
    room = block.cell(row, 0, len(seats)).x - row.x - 14
    cut_line(
        canvas, box_name(stage, rule), row.x + 10, row.cy, 20, room, FAINT_INK if spent else BARK
    )
    for number, seat in enumerate(seats):
        _draw_cell(
            canvas, block.cell(row, number, len(seats)), seat, rule, stage.layout.parts.points
        )


def _draw_cell(canvas: Canvas, cell: Box, seat: SeatView, rule: int | None, scores: bool) -> None:
    """A box that was used for no points is crossed out or, in a game with no points, ticked."""
    points = seat.points if rule is None else dict(seat.used).get(rule)
    if points is None:
        return
    if points or rule is None:
        canvas.text(str(points), cell.cx, cell.cy + 1, 22, cell.w - 6, BARK, align=0.5)
    else:
        canvas.icon(
            "close" if scores else "check", cell.cx, cell.cy, 20, RED_INK if scores else BARK
        )
