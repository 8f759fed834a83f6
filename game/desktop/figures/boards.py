"""Fits a game's board into a box on the page, and says where its spaces are there."""

from components.table.games import Board
from game.desktop.figures.spots import Spot
from game.desktop.figures.table_pieces import draw_svg
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from resources.board_art import board_svg
from resources.board_layout import SPACE, jump_path, lay_out

_LARGEST_SPACE = 150  # a short track would otherwise dwarf the other pieces


class BoardFigure:
    """Draws a board in the middle of a box. It is cheap enough to make afresh for each frame."""

    def __init__(self, spaces: int, board: Board, room: Box) -> None:
        self._board, self._layout = board, lay_out(spaces, round(room.w / room.h, 2))
        width, height = self._layout.width, self._layout.height
        self._scale = min(room.w / width, room.h / height, _LARGEST_SPACE / SPACE)
        self.box = Box.around(room.cx, room.cy, width * self._scale, height * self._scale)

    def draw(self, canvas: Canvas) -> None:
        draw_svg(canvas, board_svg(self._layout, self._board), self._on_page(0, 0))

    def spot(self, space: int) -> Spot:
        """Return a space's centre and its height. Space 0 is the start."""
        return self._on_page(*self._layout.centre(space))

    def space_box(self, space: int) -> Box:
        x, y, height = self.spot(space)
        return Box.around(x, y, self._layout.space_width * self._scale, height)

    def space_at(self, x: float, y: float) -> int | None:
        scale = self._scale
        return self._layout.space_at((x - self.box.cx) / scale, (y - self.box.cy) / scale)

    def pawn_spot(self, space: int, place: int = 0, sharing: int = 1) -> Spot:
        """Return where one of the pawns that share a space stands."""
        return self._on_page(*self._layout.pawn_place(space, place, sharing))

    def path(self, start: int, end: int) -> list[Spot]:
        """Return spots along a snake or a ladder, about a third of a space apart."""
        *points, last = jump_path(self._layout, self._board, start, end)
        return [self._on_page(*point) for point in (*points[::3], last)]

    def _on_page(self, x: float, y: float, size: float = SPACE) -> Spot:
        scale = self._scale
        return Spot(self.box.cx + x * scale, self.box.cy + y * scale, size * scale)
