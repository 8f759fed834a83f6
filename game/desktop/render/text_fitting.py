"""Fits words that a player wrote, of any length, into a box."""

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import LEADING, SMALLEST_TEXT, Canvas, depth, fit
from game.desktop.render.colours import CREAM, Colour
from resources import lettering


def clipped(text: str, width: float, size: float = SMALLEST_TEXT) -> str:
    """Return one line, cut short if it would not fit at `size`."""
    while len(text) > 1 and lettering.width(text) * size > width:
        text = text[:-2] + "…"
    return text


def centred(
    canvas: Canvas, text: str, box: Box, size: float, tint: Colour = CREAM, align: float = 0
) -> None:
    """Draw a paragraph in the middle of a box's height. What cannot fit is cut short."""
    fitted, lines = fit(text, box.w, box.h, canvas.sized(size), canvas.smallest)
    if depth(lines, fitted) > box.h:
        *kept, last = lines[: int(box.h / fitted / LEADING)]
        lines = (*kept, f"{last[:-3]}…")
    top = box.cy - depth(lines, fitted) / 2
    canvas.paragraph(
        "\n".join(lines), box._replace(y=top, h=depth(lines, fitted) + 0.5), size, tint, align=align
    )
