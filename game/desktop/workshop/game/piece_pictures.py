"""Widgets that draw a game's pieces and pictures, most of them as large as their box allows."""

from collections.abc import Sequence
from typing import NamedTuple

from components.table.games import Board
from components.table.pieces import Shroom
from game.desktop.figures.boards import BoardFigure
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.figures.table_pieces import draw_picture
from game.desktop.render.boxes import Box
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.theme import Gap, PictureSize
from game.desktop.ui.widget import Ui, Widget
from levels.shroomiez import shroomiez


class _Part(NamedTuple):
    """One drawing in a picture. Its place and its size are shares of the picture's height."""

    art: str | int  # a path under `art`, a picture's name, or a built-in Shroom's number
    x: float
    y: float
    size: float
    angle: float = 0
    colour: int = 0


_CARDS = (
    _Part("card/5", -0.3, 0.04, 0.58, -15, 2),
    _Part("card/a", 0.3, 0.04, 0.58, 15, 0),
    _Part("card/star", 0, 0, 0.58),
)
_PICTURES = {
    "cards": _CARDS,
    "own_cards": (_Part("card/back", -0.3, 0.04, 0.58, -14), _Part("ghost", 0.22, 0, 0.95)),
    "board": (_Part("snakes and ladders", 0, 0, 1),),
    "dice": (
        _Part("table/die-3", -0.3, 0.08, 0.62, -12),
        _Part("table/die-5", 0.3, -0.04, 0.62, 14),
    ),
    "row": tuple(
        _Part(art, 0.5 * place, 0, 0.46, 0, 3)
        for place, art in enumerate(("card/1", "card/back", "card/3"), -1)
    ),
    "gems": tuple(
        _Part("table/gem", x, y, 0.62) for x, y in ((-0.42, 0.1), (0.42, 0.1), (0, -0.05))
    ),
    "counters": (_Part("table/counter + table/tally", 0, 0, 1),),
    "stats": (_Part(3, -0.36, 0.06, 0.78), _Part("table/stat-bars", 0.44, 0, 0.75)),
    "shroomiez": (_Part(6, -0.36, 0.06, 0.74), _Part(0, 0.36, 0.06, 0.74)),
    "players": tuple(
        _Part("ui/mark", 0.5 * (colour - 1.5), 0, 0.5, 0, colour) for colour in range(4)
    ),
}
_WIDEST = 1.7  # times its height


class PiecePicture(Widget):
    """Shows one kind of piece, by its name."""

    def __init__(self, name: str) -> None:
        self._parts = _PICTURES[name]

    def draw(self, ui: Ui, box: Box) -> None:
        height = min(box.h, box.w / _WIDEST, PictureSize.GIANT)
        for art, across, down, size, angle, colour in self._parts:
            spot = Spot(box.cx + across * height, box.cy + down * height, round(size * height))
            if isinstance(art, int):
                draw_shroom(ui.canvas, shroomiez()[art], spot, None)
            elif "/" in art:
                ui.canvas.art(art, *spot, colour, angle=angle)
            else:
                draw_picture(ui.canvas, art, spot)


class LibraryPicture(Widget):
    """Shows a picture from the library, or a Shroom, which may be one of the `home_made`."""

    def __init__(self, name: str, home_made: Sequence[Shroom] = ()) -> None:
        self._name, self._home_made = name, home_made

    def draw(self, ui: Ui, box: Box) -> None:
        spot = Spot(box.cx, box.cy, int(min(box.w, box.h)))
        draw_picture(ui.canvas, self._name, spot, self._home_made)


class BoardPicture(Widget):
    """Shows a board, with its snakes, ladders and stars."""

    def __init__(self, track: int, board: Board) -> None:
        self._track, self._board = track, board

    def draw(self, ui: Ui, box: Box) -> None:
        BoardFigure(self._track, self._board, box).draw(ui.canvas)


class ShroomFigure(SquarePicture):
    """Shows a Shroom, small enough for a row of a list."""

    def __init__(self, shroom: Shroom) -> None:
        super().__init__(PictureSize.MEDIUM)
        self._shroom = shroom

    def draw(self, ui: Ui, box: Box) -> None:
        draw_shroom(ui.canvas, self._shroom, Spot(box.cx, box.cy + Gap.TINY, self.size), None)
