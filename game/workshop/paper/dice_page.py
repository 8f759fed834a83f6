"""Lays out as many dice as a game rolls, each as a net to cut, fold and glue."""

from itertools import pairwise

from components.table.games import Game
from game.session.table.pieces_used import uses_dice
from game.session.table.table_parts import parts_of
from game.workshop.paper.marks import (
    INK,
    MM,
    TINT,
    Area,
    PageKind,
    Point,
    PrintedLine,
    PrintedPatch,
    PrintPage,
    Side,
    Size,
    centred,
)
from game.workshop.paper.page_writer import PageWriter
from resources.words import say

# All of these are in sides of the die. Each face has a column and a row; opposite ones make 7.
_FACES = {1: (0, 1), 2: (1, 1), 6: (2, 1), 5: (3, 1), 3: (1, 0), 4: (1, 2)}
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))
_TAB = 0.28
# The net's edge goes clockwise. Each corner says whether the edge that leaves it has a tab.
_EDGE = (
    ((0, 1), True), ((1, 1), False), ((1, 0), False), ((2, 0), False), ((2, 1), True),
    ((3, 1), True), ((4, 1), True), ((4, 2), True), ((3, 2), True), ((2, 2), False),
    ((2, 3), False), ((1, 3), False), ((1, 2), True), ((0, 2), False),
)  # fmt: skip
_FOLDS = (((0, 1), (4, 1)), ((0, 2), (4, 2)), *(((x, 1), (x, 2)) for x in (1, 2, 3, 4)))


def dice_pages(game: Game, paper: Size) -> list[PrintPage]:
    if not uses_dice(game):
        return []
    count = max(1, parts_of(game).dice)
    side, across = (30 * MM, 1) if count <= 2 else (20 * MM, 2)
    writer = PageWriter(paper, 14 * MM)
    writer.title(say("print.dice", count=count), say("print.fold_dice"))
    cell = writer.width / across
    for number in range(count):
        row, column = divmod(number, across)
        x = writer.left + column * cell + (cell - (4 + _TAB) * side) / 2
        writer.add(_net(x, writer.y + row * (3 * side + 8 * MM), side))
    return writer.pages(PageKind.DICE)


def _net(left: float, top: float, side: float) -> Side:
    def at(point: Point) -> Point:
        return left + point[0] * side, top + point[1] * side

    def patch(x: float, y: float, width: float, radius: float, *, pip: bool) -> PrintedPatch:
        area = Area(*at((x - width / 2, y - width / 2)), width * side, width * side)
        return PrintedPatch(area, INK if pip else TINT, radius * side)

    marks: Side = ()
    for number, (column, row) in _FACES.items():
        x, y = column + 0.5, row + 0.5
        pips = (*_CORNERS[: number - number % 2], *[(0, 0)] * (number % 2))
        marks += (patch(x, y, 0.92, 0.14, pip=False),)
        marks += tuple(patch(x + a * 0.25, y + b * 0.25, 0.18, 0.09, pip=True) for a, b in pips)
    cut: list[Point] = []
    for ((x, y), tab), ((to_x, to_y), _) in pairwise((*_EDGE, _EDGE[0])):
        cut.append((x, y))
        if tab:
            along_x, along_y = (to_x - x) * _TAB, (to_y - y) * _TAB
            out_x, out_y = along_y, -along_x
            cut.append((x + along_x + out_x, y + along_y + out_y))
            cut.append((to_x - along_x + out_x, to_y - along_y + out_y))
            middle = at(((x + to_x + out_x) / 2, (y + to_y + out_y) / 2))
            marks += (centred(say("print.glue"), *middle, side * 0.1, side * _TAB * 0.9),)
    folds = (PrintedLine(tuple(map(at, fold)), dashed=True) for fold in _FOLDS)
    return (*marks, *folds, PrintedLine(tuple(map(at, [*cut, cut[0]])), 1))
