"""Says where the pieces lie that belong to the whole table, in the middle of the felt."""

import math
from typing import NamedTuple

from game.desktop.figures.spots import CARD_HEIGHT, Spot
from game.desktop.render.boxes import Box
from game.desktop.tabletop.placing import BandHeight
from game.session.table.table_parts import TableParts

LONG_TRACK = 30  # a board with more spaces than this takes room from the players
SHEET_HEADER, _SHEET_ROW, _TALLEST_SHEET_ROW = 40, 30, 48
_SHEET_NAMES, _SHEET_CELL, _WIDEST_SHEET_CELL, _SHEET_GAP = 170, 56, 110, 28
_STRIP, _STRIP_UNDER_SHEET = BandHeight(120, 270), 124
_SIDE, _SIDE_FOR_A_DIE = 300, 190  # the strip's width when it stands beside a board
_LARGEST_CARD, _LARGEST_DIE, _COUNTER_WIDTH = 156, 124, 330
_GAP = 16


class SheetBlock(NamedTuple):
    """A block is one of the tables that a score sheet is cut into, so that it fits."""

    box: Box
    rows: tuple[int | None, ...]  # each is a rule's number, or None for the total
    row_height: int
    cell_width: int

    def row(self, place: int) -> Box:
        y = self.box.y + SHEET_HEADER + place * self.row_height
        return Box(self.box.x + 8, y, self.box.w - 16, self.row_height)

    def cell(self, row: Box, seat: int, seats: int) -> Box:
        return Box(row.right - (seats - seat) * self.cell_width, row.y, self.cell_width, row.h)


class MiddleContents(NamedTuple):
    """Lists what goes in the middle. The piles, dice and counters share one strip of it."""

    parts: TableParts
    seats: int
    track: int
    sheet: bool
    piles: bool
    dice: bool

    @property
    def counters(self) -> list[str]:
        return [counter.name for counter in (*self.parts.pots, *self.parts.shared_counters)]

    @property
    def has_strip(self) -> bool:
        return bool(self.piles or self.dice or self.counters)

    def need(self) -> BandHeight | None:
        if self.track:
            return BandHeight(300, 520) if self.track > LONG_TRACK else BandHeight(170, 300)
        if self.sheet:
            strip = _STRIP_UNDER_SHEET * self.has_strip
            return BandHeight(290 + strip, 380 + strip)
        return _STRIP if self.has_strip else None


class MiddleLayout:
    """Divides the middle between a board or a score sheet, and a strip of smaller things."""

    def __init__(self, box: Box, contents: MiddleContents) -> None:
        self.box, self._contents = box, contents
        self.board: Box | None = None
        self.sheet: list[SheetBlock] = []
        strip, wishes = box, self._wishes()
        if contents.track:
            lone_die = list(wishes) == ["dice"] and contents.parts.dice == 1
            side = _SIDE_FOR_A_DIE if lone_die else _SIDE * contents.has_strip
            self.board = box._replace(w=box.w - side)
            strip = Box(box.right - side + _GAP / 2, box.y, side - _GAP / 2, box.h)
            cells = strip.cells(1, len(wishes), 0) if wishes else []
        else:
            if contents.sheet:
                height = _STRIP_UNDER_SHEET * contents.has_strip
                self.sheet = sheet_blocks(
                    box._replace(h=box.h - height), contents.parts, contents.seats
                )
                strip = Box(box.x, box.bottom - height, box.w, height)
            cells = _side_by_side(strip, list(wishes.values()))
        self._cells = {name: cell.rounded() for name, cell in zip(wishes, cells, strict=True)}

    def counter(self, name: str) -> Box:
        return self._cells[f"counter {name}"]

    def dice(self) -> Box:
        cell = self._cells["dice"]
        return Box.around(
            cell.cx, cell.cy + cell.h * 0.05, cell.w, min(_LARGEST_DIE, cell.h * 0.74)
        )

    def piles(self) -> tuple[Spot, Spot]:
        """Return the places of the deck and the discards. If one is unused, they are the same."""
        cell, parts = self._cells["piles"], self._contents.parts
        both = parts.deck and parts.discards
        size = math.floor(min(_LARGEST_CARD, (cell.h - 44) / CARD_HEIGHT, cell.w / (1.3 + both)))
        aside, y = size * 0.64 * both, cell.cy - 8
        return Spot(cell.cx - aside, y, max(24, size)), Spot(cell.cx + aside, y, max(24, size))

    def _wishes(self) -> dict[str, float]:
        """Say how wide each thing in the strip would like to be."""
        contents, wishes = self._contents, {}
        if contents.piles:
            wishes["piles"] = _LARGEST_CARD * 2.8
        if contents.dice:
            wishes["dice"] = _LARGEST_DIE * (contents.parts.dice + 1)
        return wishes | {f"counter {name}": _COUNTER_WIDTH for name in contents.counters}


def _side_by_side(strip: Box, wishes: list[float]) -> list[Box]:
    share = min(1, strip.w / max(1, sum(wishes)))
    x, cells = strip.cx - sum(wishes) * share / 2, []
    for wish in wishes:
        cells.append(Box(x, strip.y, wish * share, strip.h))
        x += wish * share
    return cells


def sheet_blocks(box: Box, parts: TableParts, seats: int) -> list[SheetBlock]:
    """Cut the sheet into as few blocks as will fit. With too little room, there are none."""
    rows = (*parts.boxes, *((None,) if parts.points else ()))
    room = box.h - SHEET_HEADER - _GAP
    if room < _SHEET_ROW:
        return []
    count = math.ceil(len(rows) / (room // _SHEET_ROW))
    each, widest = math.ceil(len(rows) / count), (box.w - 2 * _GAP) / count - _SHEET_GAP
    cell = math.floor(min(_WIDEST_SHEET_CELL, (widest - _SHEET_NAMES) / seats))
    if cell < _SHEET_CELL:
        return []
    height = math.floor(min(_TALLEST_SHEET_ROW, room / each))
    width = math.floor(min(widest, cell * seats + _SHEET_NAMES * 1.5))
    left = box.cx - (count * (width + _SHEET_GAP) - _SHEET_GAP) / 2
    whole = Box.around(box.cx, box.cy, width, SHEET_HEADER + each * height + 8)
    return [
        SheetBlock(
            whole._replace(x=left + number * (width + _SHEET_GAP)).rounded(),
            rows[number * each : (number + 1) * each],
            height,
            cell,
        )
        for number in range(count)
    ]
