"""Draws the words that pop up over the field or the table."""

from dataclasses import dataclass
from functools import lru_cache

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import NIGHT, Colour
from game.desktop.render.text_fitting import line_or_lines, wrapped


@dataclass(slots=True)
class Callout:
    """A few words in a bubble, beside the thing that they are about."""

    text: str
    x: float
    y: float
    tint: Colour
    size: float = 18
    way: int = -1  # it moves up (-1) or down (1) to get clear of another
    shown: float = 0  # how far it has faded in, from 0 to 1


def draw_callouts(canvas: Canvas, callouts: list[Callout], within: Box) -> None:
    """Draw each one inside a box, and clear of those before it."""
    wanted = tuple((_wanted_box(canvas, callout, within), callout.way) for callout in callouts)
    opacity = canvas.opacity
    for callout, place in zip(callouts, _spread_out(wanted, within), strict=True):
        box = Box(place.x, place.y + 12 * (1 - callout.shown), place.w, place.h)
        canvas.opacity = opacity * min(1, callout.shown)
        canvas.cover(box)
        canvas.panel(box, NIGHT, callout.tint, radius=box.h / 2, line=3)
        words = Box(box.x + 8, box.y, box.w - 16, box.h)
        line_or_lines(canvas, callout.text, words, callout.size, align=0.5)
    canvas.opacity = opacity


def _wanted_box(canvas: Canvas, callout: Callout, within: Box) -> Box:
    width = round(min(within.w, canvas.width(callout.text, callout.size) + callout.size * 1.6))
    more_lines = wrapped(canvas, callout.text, width - 16)[1:]
    height = round(callout.size * 1.9 + canvas.depth(more_lines, canvas.smallest))
    return Box.around(callout.x, callout.y, width, height)


@lru_cache(maxsize=16)  # a crowd of them takes hundreds of tries, and then stays put
def _spread_out(wanted: tuple[tuple[Box, int], ...], within: Box) -> tuple[Box, ...]:
    """Move each box up or down, its own way if there is room, until it is clear of the others."""
    placed: list[Box] = []
    for wanted_box, own_way in wanted:
        box = wanted_box.kept_in(within)
        room = box.y - within.y if own_way < 0 else within.bottom - box.bottom
        way = own_way if room > within.h / 5 else -own_way
        while any(max(box.gaps(other)) < 2 for other in placed):
            box = box._replace(y=box.y + way * 6)
        placed.append(box)
    return tuple(placed)
