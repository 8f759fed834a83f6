"""Lays a track out as a winding grid, and finds the line that each snake and ladder follows.

A space is 100 units high. The origin is the middle of the board, and y grows downwards.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

from components.table.games import Board

Point = tuple[float, float]

SPACE = 100
FRAME = 14  # around the spaces
_WIDEST_SPACE = 175
_STEP = 12  # between the points of a snake or a ladder
_TENS_BONUS, _FULL_ROWS_BONUS = 1.25, 1.06  # such grids are easier to read, so may be smaller


@dataclass(frozen=True, slots=True)
class BoardLayout:
    """Space 1 is at the bottom left, and the rows wind upwards. Space 0 is the start."""

    spaces: int
    columns: int
    space_width: int
    start_below: bool  # the start is under space 1, and not to its left

    @property
    def rows(self) -> int:
        return math.ceil(self.spaces / self.columns)

    @property
    def width(self) -> float:
        return (self.columns + (not self.start_below)) * self.space_width + 2 * FRAME

    @property
    def height(self) -> float:
        return (self.rows + self.start_below) * SPACE + 2 * FRAME

    def cell(self, space: int) -> tuple[int, int]:
        """Return a space's column from the left and its row from the bottom."""
        if space == 0:
            return (0, -1) if self.start_below else (-1, 0)
        row, along = divmod(space - 1, self.columns)
        return (self.columns - 1 - along if row % 2 else along), row

    def centre(self, space: int) -> Point:
        column, row = self.cell(space)
        x = self.width / 2 - FRAME - (self.columns - column - 0.5) * self.space_width
        return x, FRAME - self.height / 2 + (self.rows - row - 0.5) * SPACE

    def space_at(self, x: float, y: float) -> int | None:
        for space in range(self.spaces + 1):
            across, down = self.centre(space)
            if abs(x - across) <= self.space_width / 2 and abs(y - down) <= SPACE / 2:
                return space
        return None

    def pawn_place(
        self, space: int, place: int = 0, sharing: int = 1
    ) -> tuple[float, float, float]:
        """Return the centre and the height of one of the pawns that share a space."""
        x, y = self.centre(space)
        if sharing <= 1:
            return x + self.space_width * 0.14, y - 2, 92
        across = sharing if sharing <= 3 else math.ceil(sharing / 2)
        row, column = divmod(place, across)
        x += (column - (across - 1) / 2) * self.space_width * 0.9 / across
        return (x, y + 8, 76) if sharing <= 3 else (x, y - 16 + 36 * row, 62)


@lru_cache(maxsize=64)
def lay_out(spaces: int, aspect: float) -> BoardLayout:
    """Choose the grid whose spaces are largest in a room that is `aspect` times as wide as high."""

    def size(layout: BoardLayout) -> float:
        tens = _TENS_BONUS if layout.columns == 10 and spaces >= 40 else 1
        full = _FULL_ROWS_BONUS if spaces % layout.columns == 0 else 1
        return min(aspect / layout.width, 1 / layout.height) * tens * full

    grids = (
        BoardLayout(spaces, columns, SPACE, below)
        for columns in range(1, spaces + 1)
        for below in (False, True)
    )
    best = max(grids, key=size)
    spare = (aspect * best.height - best.width) / (best.columns + (not best.start_below))
    width = min(_WIDEST_SPACE, SPACE + max(0, math.floor(spare)))
    return BoardLayout(spaces, best.columns, width, best.start_below)


def jump_path(layout: BoardLayout, board: Board, start: int, end: int) -> tuple[Point, ...]:
    """Return points along the snake or the ladder from one space to another."""
    return jump_paths(layout, board).get((start, end)) or _curve(layout, start, end, 0, 0)


@lru_cache(maxsize=16)
def jump_paths(layout: BoardLayout, board: Board) -> dict[tuple[int, int], tuple[Point, ...]]:
    """Find every jump's line. Each snake bends the way that keeps it clearest of the others."""
    paths = {jump: _curve(layout, *jump, 0, 0) for jump in board.jumps if jump[0] < jump[1]}
    ends = [_end(layout, space) for jump in board.jumps for space in jump]
    taken = {_patch(point) for path in paths.values() for point in path}

    def crowding(path: tuple[Point, ...]) -> float:
        """Covering another jump's end matters most, since that hides where it leads."""
        others = [end for end in ends if min(math.dist(end, path[n]) for n in (0, -1)) > 1]
        covered = sum(math.dist(point, end) < 48 for point in path[::2] for end in others)
        outside = sum(layout.space_at(*point) in (None, 0) for point in path[::3])
        return 3 * covered + 9 * outside + sum(_patch(point) in taken for point in path)

    for start, end in sorted(jump for jump in board.jumps if jump[0] > jump[1]):
        bends = (_curve(layout, start, end, bow, way) for bow in (0, 35, -35) for way in (1, -1))
        paths[start, end] = min(bends, key=crowding)
        taken |= set(map(_patch, paths[start, end]))
    return paths


def _patch(point: Point) -> tuple[int, int]:
    return round(point[0] / 34), round(point[1] / 34)


def _end(layout: BoardLayout, space: int) -> Point:
    """A jump ends below and to the right of a space's middle, to keep clear of its number."""
    x, y = layout.centre(space)
    return x + layout.space_width * 0.12, y + 14


def _curve(layout: BoardLayout, start: int, end: int, bow: float, way: int) -> tuple[Point, ...]:
    """Join two spaces with a line that bows to one side, and wriggles unless `way` is 0."""
    (x, y), (to_x, to_y) = _end(layout, start), _end(layout, end)
    length = max(1, math.hypot(to_x - x, to_y - y))
    steps, bends = max(8, round(length / _STEP)), max(2, round(length / 95))
    points = []
    for step in range(steps + 1):
        share = step / steps
        aside = bow * min(1, length / 300) * math.sin(math.pi * share)
        aside += way * min(19, length / 9) * math.sin(math.pi * bends * share)
        across, down = (to_x - x) * share, (to_y - y) * share
        points.append(
            (x + across - (to_y - y) / length * aside, y + down + (to_x - x) / length * aside)
        )
    return tuple(points)
