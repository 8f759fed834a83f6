"""Lays out a game's board, with a pawn for each player to fold."""

from components.table.games import Board, Game
from game.session.table.game_features import board_shown
from game.session.table.shipped_words import game_name
from game.workshop.paper import artworks
from game.workshop.paper.marks import (
    MM,
    Area,
    Artwork,
    PageKind,
    PrintedLine,
    PrintedPicture,
    PrintPage,
    Side,
    Size,
    centred,
    outline,
)
from game.workshop.paper.page_writer import PageWriter
from resources.board_layout import SPACE, lay_out
from resources.words import say

_PAWN, _FOOT = 16 * MM, 7 * MM  # the side of a pawn's picture, and the flap that it stands on
_PAWN_LENGTH = 2 * (_PAWN + _FOOT)
_LARGEST_SPACE = 45 * MM
_ADVICE_SIZE = 9.5


def board_pages(game: Game, paper: Size) -> list[PrintPage]:
    if not game.pieces.track:
        return []
    writer, board = PageWriter(paper, 10 * MM), board_shown(game)
    writer.write(game_name(game), 17, heading=True, after=10)
    advice = say("print.pawns")
    more_lines = writer.height_of(advice, _ADVICE_SIZE) - writer.height_of("", _ADVICE_SIZE)
    pawns_room = _PAWN_LENGTH + 14 * MM + more_lines
    add_board(writer, game.pieces.track, board, writer.room - pawns_room)
    writer.y += writer.room - pawns_room + 5 * MM
    writer.add((PrintedLine(((writer.left, writer.y), (writer.left + writer.width, writer.y))),))
    writer.write(advice, _ADVICE_SIZE, after=8)
    for seat in range(game.players[1]):
        writer.add(_pawn(seat, writer.left + seat * (_PAWN + 8 * MM), writer.y))
    return writer.pages(PageKind.BOARD)


def add_board(writer: PageWriter, spaces: int, board: Board, height: float) -> None:
    """Add a board, as large as fits the page's width and a height."""
    layout = lay_out(spaces, writer.width / height)
    scale = min(writer.width / layout.width, height / layout.height, _LARGEST_SPACE / SPACE)
    w, h = layout.width * scale, layout.height * scale
    area = Area(writer.left + (writer.width - w) / 2, writer.y + (height - h) / 2, w, h)
    writer.add((PrintedPicture(Artwork(artworks.board, (layout, board)), area),))
    writer.y += height


def _pawn(seat: int, x: float, y: float) -> Side:
    """Draw a strip that folds into a tent, with the pawn upright on both of its sides."""
    folds = (y + _FOOT, y + _FOOT + _PAWN, y + _FOOT + 2 * _PAWN)
    pictures = (
        PrintedPicture(Artwork(artworks.pawn, (seat, top == folds[0])), Area(x, top, _PAWN, _PAWN))
        for top in folds[:2]
    )
    return (
        *pictures,
        *(PrintedLine(((x, fold), (x + _PAWN, fold)), dashed=True) for fold in folds),
        outline(Area(x, y, _PAWN, _PAWN_LENGTH)),
        centred(say("print.glue"), x + _PAWN / 2, y + _FOOT / 2, 7, _PAWN),
    )
