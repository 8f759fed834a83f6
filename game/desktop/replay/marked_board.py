"""A field with the move that was played, and a better one, drawn over it."""

import math
from collections.abc import Sequence
from itertools import product

from components.actions import Action
from components.tiles import Tile
from game.bots.field.judging import MoveVerdict
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.drawing.markers import arrow
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import NIGHT, Colour
from game.desktop.replay.verdict_marks import draw_verdict, verdict_colour
from game.desktop.ui.widget import Ui, Wrapper

MarkedMove = tuple[Action, MoveVerdict | None]
_CLEAR, _ARROW_SIZE = 0.36, 0.8  # in tiles


def _draw_arrow(canvas: Canvas, grid: TileGrid, origin: Tile, target: Tile, tint: Colour) -> None:
    """Draw an arrow that starts clear of the mushroom, so that its role can still be seen."""
    (x, y), (to_x, to_y) = grid.centre(origin), grid.centre(target)
    way, tiles = math.atan2(to_y - y, to_x - x), math.hypot(to_x - x, to_y - y) / grid.tile
    x, y = x + _CLEAR * grid.tile * math.cos(way), y + _CLEAR * grid.tile * math.sin(way)
    picture = (arrow, (grid.tile * _ARROW_SIZE, round(100 * (tiles - _CLEAR) / _ARROW_SIZE)))
    canvas.put(picture, x, y, angle=math.degrees(way), tint=tint)


class MarkedBoard(Wrapper):
    """Outlines the tile of each move in its verdict's colour, with an arrow if it is a step."""

    def __init__(self, board: BoardWidget, moves: Sequence[MarkedMove]) -> None:
        super().__init__(board)
        self._board, self._moves = board, moves

    def draw(self, ui: Ui, box: Box) -> None:
        self._board.draw(ui, box)
        canvas, grid = ui.canvas, self._board.stage.grid
        canvas.layer()
        discs: dict[tuple[float, float], MoveVerdict | None] = {}
        for action, verdict in self._moves:
            at = action.origin if action.target is None else action.target
            if at is None:
                continue
            square, colour = grid.square(at).inset(2), verdict_colour(verdict)
            canvas.panel(square.inset(-2), None, NIGHT, radius=14, line=8, alpha=0.7)
            canvas.panel(square, None, colour, radius=12, line=4)
            if action.origin is not None and action.origin != at:
                _draw_arrow(canvas, grid, action.origin, at, colour)
            # Its disc takes the corner that is furthest from the arrow, of those that are free.
            start = grid.centre(at if action.origin is None else action.origin)
            inner = square.inset(4)
            corners = product((inner.right, inner.x), (inner.y, inner.bottom))
            free = (corner for corner in corners if corner not in discs)
            discs[max(free, key=lambda corner: round(math.dist(corner, start)))] = verdict
        for (x, y), verdict in discs.items():
            draw_verdict(canvas, verdict, x, y, max(26, grid.tile * 0.42))
