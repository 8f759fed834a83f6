"""Draws a track as a board, with its snakes, ladders and stars, and the pawns that go along it."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import cycle

from components.table.games import Board
from resources import art
from resources.board_layout import FRAME, SPACE, BoardLayout, Point, jump_paths
from resources.lettering import fitted_size
from resources.palette import GANG_COLOURS, GangColours
from resources.svg_parts import INK, PAPER, drawing, placed, plate, shape, stroke
from resources.text_outlines import text_svg
from resources.words import say

_STAR = "M0-11L3.4-4L11-3L5.4 2.4L6.8 10L0 6.3L-6.8 10L-5.4 2.4L-11-3L-3.4-4z"
PAWN_COLOURS = (
    *GANG_COLOURS,
    GangColours("purple", "#a56be0", "#d9b8fb", "#6f3cb0", "#fbf5ff", _STAR),
    GangColours("white", "#f4f0fa", "#ffffff", "#b4a9d6", "#3b3350", "M0-11L9 0L0 11L-9 0z"),
)
_WOOD, _WALL = "#a9713f", "#7d4c2b"
_PLAIN, _OTHER, _GOLD = "#fdf2d6", "#f1dcae", "#ffd75e"
_LADDER_FOOT, _SNAKE_HEAD, _STARRED, _START = "#c4e8a0", "#ffc4b8", "#dcc8fa", "#9fd46a"
# Each snake has a skin and spots, so that two which cross can be told apart.
_SKINS = (
    ("#55b85c", "#ffe36e"),
    ("#f2643f", "#ffe0a8"),
    ("#a56be0", "#ffc6e6"),
    ("#35b5c9", "#e2fbff"),
    ("#f277ae", "#fff3f8"),
    ("#4f7fe8", "#ffd75e"),
)


def board_svg(layout: BoardLayout, board: Board) -> str:
    """Draw the whole board. The numbers lie on top, so that no snake can hide one."""
    return _board_svg(layout, board, say("board.start"))


@lru_cache(maxsize=16)
def _board_svg(layout: BoardLayout, board: Board, start_name: str) -> str:
    paths = jump_paths(layout, board)
    ladders = [path for (start, end), path in paths.items() if start < end]
    snakes = [path for (start, end), path in paths.items() if start > end]
    parts = (
        *_frame(layout),
        *_spaces(layout, board),
        *_signs(layout, board, start_name),
        *map(_ladder, ladders),
        *map(_snake, snakes, cycle(_SKINS)),
        *_numbers(layout, board),
    )
    return drawing(layout.width, layout.height, "".join(parts))


@cache
def pawn_svg(seat: int) -> str:
    """Draw a seat's pawn, 100 units high: a mushroom with that seat's colour and mark."""
    colours = PAWN_COLOURS[seat % len(PAWN_COLOURS)]
    cap = "M0-46C20-46 33-28 34-11C34-1 18-1 0-1S-34-1-34-11C-33-28-20-46 0-46z"
    body = (
        '<ellipse cy="42" rx="27" ry="7" fill-opacity="0.3"/>'
        + stroke(cap, PAPER, 8)
        + plate(0, 37, 46, 14, 7, colours.main, 3.4)
        + shape("M-13-4C-15 10-19 20-18 28C-17 37 17 37 18 28C19 20 15 10 13-4z", "#fbe7c2", 3.4)
        + stroke("M-7 12v3M7 12v3", INK, 5)
        + stroke("M-4 23q4 4 8 0", INK, 2.4)
        + shape(cap, colours.main, 3.6)
        + stroke("M-26-20Q-23-32-14-38", colours.light, 3.4)
        + shape(colours.mark, colours.ink, transform="translate(0 -22) scale(1.25)")
    )
    return drawing(100, 100, body)


def _frame(layout: BoardLayout) -> Iterator[str]:
    """Draw the wood under the start, the full rows, and a short top row if there is one."""
    full = layout.spaces - layout.spaces % layout.columns
    top_right = max(range(1, full + 1), key=layout.cell)
    blocks = (
        (0, 1 if layout.start_below else layout.columns),
        (1, top_right),
        (full, layout.spaces),
    )
    for rim, fill in ((FRAME, INK), (FRAME - 4, _WOOD), (2, _WALL)):
        for first, last in blocks:
            yield _under(layout, first, last, rim, 12 + rim, fill)


def _under(layout: BoardLayout, first: int, last: int, rim: float, radius: float, fill: str) -> str:
    """Draw a plate that covers two spaces and those between them, and `rim` more all round."""
    (x, y), (to_x, to_y) = layout.centre(first), layout.centre(last)
    width, height = abs(to_x - x) + layout.space_width, abs(to_y - y) + SPACE
    return plate((x + to_x) / 2, (y + to_y) / 2, width + 2 * rim, height + 2 * rim, radius, fill)


def _fill(layout: BoardLayout, board: Board, space: int) -> str:
    if space in (0, layout.spaces):
        return _GOLD if space else _START
    if (end := dict(board.jumps).get(space)) is not None:
        return _LADDER_FOOT if end > space else _SNAKE_HEAD
    return _STARRED if space in board.star_spaces else _PLAIN if space % 2 else _OTHER


def _spaces(layout: BoardLayout, board: Board) -> Iterator[str]:
    """Each space touches the next, and points to it. A wall runs between the rows."""
    for space in range(layout.spaces):
        yield _under(layout, space, space + 1, -4, 12, "#d9b97f")
    for space in range(layout.spaces + 1):
        x, y = layout.centre(space)
        yield plate(x, y, layout.space_width - 5, SPACE - 8, 11, _fill(layout, board, space))
    for space in range(layout.spaces):
        (x, y), (to_x, to_y) = layout.centre(space), layout.centre(space + 1)
        angle = math.degrees(math.atan2(to_y - y, to_x - x))
        x, y = ((x + to_x) / 2, y + 22) if y == to_y else (x + 26, (y + to_y) / 2)
        yield shape("M-5-9L8 0L-5 9z", "#b98a4e", 0, f"translate({x:g} {y:g}) rotate({angle:g})")


def _signs(layout: BoardLayout, board: Board, name: str) -> Iterator[str]:
    """Draw the stars, the start's name and the finish's flag."""
    for space in board.star_spaces:
        x, y = layout.centre(space)
        x += layout.space_width * 0.14
        yield shape(_STAR, _GOLD, 1.2, f"translate({x:g} {y + 14:g}) scale(2.6)")
    x, y = layout.centre(0)
    yield text_svg(name, x, y - 24, fitted_size(name, layout.space_width - 18, 30), INK)


def _numbers(layout: BoardLayout, board: Board) -> Iterator[str]:
    x, y = layout.centre(layout.spaces)
    yield placed(art.source("table/finish"), "flag", x + layout.space_width / 2 - 42, y + 42, 56)
    for space in range(1, layout.spaces + 1):
        x, y = layout.centre(space)
        left, halo = x - layout.space_width / 2 + 9, _fill(layout, board, space)
        yield text_svg(str(space), left, y - 25, 32, INK, align=0, halo=halo)


def _line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _ladder(path: tuple[Point, ...]) -> str:
    (x, y), (to_x, to_y) = path[0], path[-1]
    length, angle = math.dist(path[0], path[-1]), math.degrees(math.atan2(to_y - y, to_x - x))
    count = max(3, round(length / 27))
    rungs = "".join(f"M{length * (n + 0.5) / count:.1f}-14v28" for n in range(count))
    rails = f"M0-14h{length:.1f}M0 14h{length:.1f}"
    return (
        f'<g transform="translate({x:g} {y:g}) rotate({angle:.2f})">'
        + stroke(rungs, INK, 9)
        + stroke(rungs, "#ffdf9a", 4.5)
        + stroke(rails, INK, 11)
        + stroke(rails, "#dc9a4a", 6)
        + "</g>"
    )


def _snake(path: tuple[Point, ...], colours: tuple[str, str]) -> str:
    """Draw a snake with its head on the first point, and a tail that thins to the last."""
    skin, spots = colours
    left, right, dots = [], [], []
    for number, (x, y) in enumerate(path):
        (from_x, from_y), (to_x, to_y) = (
            path[max(0, number - 1)],
            path[min(number + 1, len(path) - 1)],
        )
        angle = math.atan2(to_y - from_y, to_x - from_x)
        half = 1 + 10 * min(1, (len(path) - 1 - number) / min(9, len(path) * 0.6)) ** 0.7
        left.append((x - math.sin(angle) * half, y + math.cos(angle) * half))
        right.append((x + math.sin(angle) * half, y - math.cos(angle) * half))
        if number % 2 and half > 6:
            dots.append(f"M{x:.1f} {y:.1f}h.1")
    (x, y), (neck_x, neck_y) = path[0], path[2]
    facing = math.degrees(math.atan2(y - neck_y, x - neck_x))
    return (
        shape(_line([*left, *reversed(right)]) + "z", skin, 3.2)
        + stroke("".join(dots), spots, 8)
        + f'<g transform="translate({x:.1f} {y:.1f}) rotate({facing:.1f})">'
        + stroke("M18 0H29l6-5M29 0l6 5", "#c81e3c", 3.4)
        + shape("M-18 0C-18-25 22-19 22 0S-18 25-18 0z", skin, 3.2)
        + "".join(
            plate(-1, side, 15, 15, 7.5, "#fff", 2.2) + plate(1, side, 7.5, 7.5, 3.75, INK)
            for side in (-9, 9)
        )
        + stroke("M15-4h.1M15 4h.1", INK, 2.8)
        + "</g>"
    )
