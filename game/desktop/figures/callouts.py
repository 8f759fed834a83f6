"""Draws the words that pop up over the field or the table."""

from dataclasses import dataclass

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
    placed: list[Box] = []
    opacity = canvas.opacity
    for callout in callouts:
        width = round(min(within.w, canvas.width(callout.text, callout.size) + callout.size * 1.6))
        more_lines = wrapped(canvas, callout.text, width - 16)[1:]
        height = round(callout.size * 1.9 + canvas.depth(more_lines, canvas.smallest))
        box = Box.around(callout.x, callout.y, width, height).kept_in(within)
        room = box.y - within.y if callout.way < 0 else within.bottom - box.bottom
        way = callout.way if room > within.h / 5 else -callout.way
        while any(max(box.gaps(other)) < 2 for other in placed):
            box = box._replace(y=box.y + way * 6)
        placed.append(box)
        box = box._replace(y=box.y + 12 * (1 - callout.shown))
        canvas.opacity = opacity * min(1, callout.shown)
        canvas.cover(box)
        canvas.panel(box, NIGHT, callout.tint, radius=box.h / 2, line=3)
        words = Box(box.x + 8, box.y, width - 16, box.h)
        line_or_lines(canvas, callout.text, words, callout.size, align=0.5)
    canvas.opacity = opacity
