"""Draws mods' components at the table, as chips by a player, by a Shroom or on the felt."""

import math
from collections.abc import Iterator, Sequence

from components.extras import PLAYER, SHROOM
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, GOLD, WELL
from game.desktop.render.text_fitting import clipped
from game.desktop.tabletop.table_stage import TableStage
from game.rounds.mod_marks import TableMark, marks_on, shared_marks

_HEIGHT, _PICTURE, _TEXT, _PADDING, _GAP = 34, 26, 18, 8, 4
_NARROWEST_NAME, _WIDEST_NAME = 40, 146
_MOST_ON_A_SHROOM = 2
_Row = tuple[list[TableMark], Box, float]  # the last is the room for each name


def draw_mod_chips(canvas: Canvas, stage: TableStage) -> None:
    """A chip that has no room for its name is named by a key in the felt's corner."""
    extras, layout = stage.view.extras, stage.layout
    if not extras:
        return
    unnamed: list[TableMark] = []
    for marks, box, name_width in (*_by_players(canvas, stage), *_by_shroomiez(canvas, stage)):
        _draw_row(canvas, marks, box, name_width)
        if not name_width:
            unnamed += marks
    key = dict.fromkeys(mark._replace(number="") for mark in unnamed)
    felt = layout.felt
    corner = Box(felt.cx, felt.bottom - _HEIGHT - 18, felt.w / 2 - 24, _HEIGHT)
    _draw_row(canvas, [*shared_marks(extras), *key], corner, _WIDEST_NAME)
    canvas.layer()


def _by_players(canvas: Canvas, stage: TableStage) -> Iterator[_Row]:
    for seat in range(len(stage.view.seats)):
        plate = stage.layout.plate(seat)
        under = Box(plate.x, plate.bottom - _PADDING, plate.w - _PADDING, _HEIGHT)
        marks = marks_on(stage.view.extras or (), PLAYER, seat)
        yield marks, under, _room_for_names(canvas, marks, under)


def _by_shroomiez(canvas: Canvas, stage: TableStage) -> Iterator[_Row]:
    """Only a Shroom that has its lane to itself has room for names, on its left."""
    lanes = zip(stage.view.seats, stage.layout.lanes, strict=False)
    alone = {seat.team[0]: lane for seat, lane in lanes if len(seat.team) == 1}
    for number in range(len(stage.view.cast)):
        if sprite := stage.sprites.get(("shroom", number)):
            x, y, size = sprite.at
            right = x - size * 0.25
            room = right - alone[number].x - 3 * _PADDING if number in alone else 0
            marks = marks_on(stage.view.extras or (), SHROOM, number)[:_MOST_ON_A_SHROOM]
            for place, mark in enumerate(marks):
                box = Box(right - room, y - size * 0.55 + place * (_HEIGHT + _GAP), room, _HEIGHT)
                yield [mark], box, _room_for_names(canvas, [mark], box)


def _room_for_names(canvas: Canvas, marks: Sequence[TableMark], box: Box) -> float:
    """Share out what pictures and numbers leave. Names give way before any chip is left out."""
    numbers = sum(canvas.width(f" {mark.number}", _TEXT) + 1 for mark in marks)
    each = (box.w - numbers) / max(1, len(marks)) - _PICTURE - 2 * _PADDING - _GAP
    return min(_WIDEST_NAME, each) if each >= _NARROWEST_NAME else 0


def _draw_row(canvas: Canvas, marks: Sequence[TableMark], box: Box, name_width: float) -> None:
    """Lay chips leftwards from the box's right edge, for as long as they start inside it."""
    right = box.right
    for mark in marks:
        name = clipped(mark.name, name_width, _TEXT) if name_width else ""
        words = " ".join(filter(None, (name, mark.number)))
        length = math.ceil(canvas.width(words, _TEXT)) + _PADDING if words else 0
        width = _PICTURE + _PADDING + length
        chip = Box(right - width, box.y, width, box.h).rounded()
        if chip.x < box.x and right < box.right:
            return
        canvas.panel(chip, WELL, GOLD, radius=chip.h / 2)
        canvas.art(mark.art, chip.x + (_PICTURE + _PADDING) / 2, chip.cy, _PICTURE)
        if words:
            canvas.text(words, chip.x + _PICTURE + _PADDING, chip.cy + 1, _TEXT, length, CREAM)
        right = chip.x - _GAP
