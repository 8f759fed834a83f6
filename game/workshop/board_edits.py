"""Changes a game's board: its length, and its snakes, ladders and stars."""

from dataclasses import replace

from components.table.games import Board
from game.base.errors import BadInputError
from game.formats.table.games import game_of
from game.workshop import edits
from resources.words import say
from systems.table.file_shape import MOST_SPECIAL_SPACES

SHORTEST_TO_DRAW_ON = 2


def special_spaces(board: Board) -> int:
    return len(board.jumps) + len(board.star_spaces)


def with_length(text: str, track: int) -> str:
    """Whatever no longer fits on a shorter track is left off it."""
    box = game_of(text).pieces
    jumps = tuple((start, end) for start, end in box.board.jumps if start < track >= end)
    stars = tuple(space for space in box.board.star_spaces if space <= track)
    board = replace(box.board, jumps=jumps, star_spaces=stars)
    if track < SHORTEST_TO_DRAW_ON:
        board = Board()
    return edits.with_pieces(text, replace(box, track=track, board=board))


def with_jump(text: str, start: int, end: int) -> str:
    """Add a ladder or a snake, in place of any that starts on the same space."""
    box = game_of(text).pieces
    jumps = dict(box.board.jumps) | {start: end}
    if start >= box.track:
        raise BadInputError(say("pieces.refused.finish"))
    _check_room(len(jumps))
    return _with_board(text, replace(box.board, jumps=tuple(sorted(jumps.items()))))


def with_star_toggled(text: str, space: int) -> str:
    board = game_of(text).pieces.board
    stars = set(board.star_spaces) ^ {space}
    _check_room(len(stars))
    return _with_board(text, replace(board, star_spaces=tuple(sorted(stars))))


def with_space_cleared(text: str, space: int) -> str:
    """Rub out the jump that starts on a space, or else its star, or else any that end there."""
    board = game_of(text).pieces.board
    jumps = tuple(jump for jump in board.jumps if jump[0] != space)
    if jumps == board.jumps and space in board.star_spaces:
        return with_star_toggled(text, space)
    if jumps == board.jumps:
        jumps = tuple(jump for jump in board.jumps if jump[1] != space)
    return _with_board(text, replace(board, jumps=jumps))


def with_board_cleared(text: str) -> str:
    """Rub out every snake and ladder, and the stars too unless a rule needs them."""
    game = game_of(text)
    needed = any("star space" in phrase.form for phrase in game.phrases)
    stars = game.pieces.board.star_spaces if needed else ()
    return _with_board(text, replace(game.pieces.board, jumps=(), star_spaces=stars))


def _check_room(count: int) -> None:
    if count > MOST_SPECIAL_SPACES:
        raise BadInputError(say("pieces.refused.full_board", most=MOST_SPECIAL_SPACES))


def _with_board(text: str, board: Board) -> str:
    return edits.with_pieces(text, replace(game_of(text).pieces, board=board))
