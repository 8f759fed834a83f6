"""Fits words that a player wrote, of any length, into a box."""

import math

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import (
    SMALLEST_TEXT,
    TIGHT_LEADING,
    UNNOTICED_SQUEEZE,
    Canvas,
    depth,
    fit,
)
from game.desktop.render.colours import CREAM, Colour
from resources import lettering

_TIGHTEST_WORD = 0.01  # only the largest text breaks a word of a label, which is most often a name


def clipped(text: str, width: float, size: float = SMALLEST_TEXT) -> str:
    """Return one line, cut short if it would not fit at `size`."""
    while len(text) > 1 and lettering.width(text) * size > width:
        text = text[:-2] + "…"
    return text


def cut_line(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    width: float,
    tint: Colour = CREAM,
    *,
    align: float = 0,
) -> float:
    """Draw one line, cut short where the canvas would squeeze it. Returns how wide it is."""
    return canvas.text(
        clipped(text, width / canvas.tightest, canvas.last_resort),
        x,
        y,
        size,
        width,
        tint,
        align=align,
    )


def crowded(canvas: Canvas, text: str, width: float) -> bool:
    """Say whether the largest text needs more than `width`, so that a picture should make way."""
    return canvas.largest_text and not canvas.fits(text, width)


def squeezed(canvas: Canvas, text: str, width: float) -> bool:
    """Say whether one line in `width` would be squeezed enough to notice, at any size of text."""
    return not canvas.fits(text, width if canvas.largest_text else width / UNNOTICED_SQUEEZE)


def centred(
    canvas: Canvas, text: str, box: Box, size: float, tint: Colour = CREAM, align: float = 0
) -> None:
    """Draw a paragraph in the middle of a box's height. What cannot fit is cut short."""
    fitted, lines = canvas.fit(text, box, size)
    if canvas.depth(lines, fitted) > box.h:
        *kept, last = lines[: max(1, int(box.h / fitted / canvas.leading))]
        lines = (*kept, f"{last[:-3]}…")
    top = box.cy - canvas.depth(lines, fitted) / 2
    canvas.paragraph(
        "\n".join(lines),
        box._replace(y=top, h=canvas.depth(lines, fitted) + 0.5),
        size,
        tint,
        align=align,
    )


def line_or_lines(
    canvas: Canvas, text: str, box: Box, size: float, tint: Colour = CREAM, align: float = 0
) -> None:
    """Draw one line in the middle of a box's height. It wraps if it can shrink no further."""
    fitted, lines = _fitted(canvas, text, box.w, box.h)
    x = box.x + box.w * align
    if len(lines) == 1 or depth(lines, fitted, TIGHT_LEADING) > box.h + 1:
        canvas.text(text, x, box.cy, size, box.w, tint, align=align)
        return
    for number, line in enumerate(lines):
        y = box.cy + (number - (len(lines) - 1) / 2) * fitted * TIGHT_LEADING
        canvas.line(line, x, y, fitted, box.w, tint, align)


def wrapped(canvas: Canvas, text: str, width: float) -> tuple[str, ...]:
    """Return the lines that `line_or_lines` would like to draw."""
    return _fitted(canvas, text, width)[1]


def _fitted(
    canvas: Canvas, text: str, width: float, height: float = math.inf
) -> tuple[float, tuple[str, ...]]:
    """Break a line that is too wide at the smallest size. Returns the size and the lines."""
    if width < canvas.smallest or not squeezed(canvas, text, width):
        return canvas.smallest, (text,)
    tightest = canvas.tightest if canvas.largest_text else _TIGHTEST_WORD
    return fit(
        text, width, height + 1, canvas.smallest, canvas.last_resort, TIGHT_LEADING, tightest
    )


def wrapped_height(canvas: Canvas, text: str, width: float) -> float:
    """Measure the lines that `line_or_lines` would like to draw. It is 0 if one will do."""
    size, lines = _fitted(canvas, text, width)
    return math.ceil(depth(lines, size, TIGHT_LEADING)) if len(lines) > 1 else 0


def cut_to_fit(canvas: Canvas, text: str, box: Box) -> str:
    """Return words for `line_or_lines`, cut short if it could not fit them in the box."""
    size, lines = _fitted(canvas, text, box.w, box.h)
    whole = lettering.widest_word(text) * size * UNNOTICED_SQUEEZE <= box.w or canvas.largest_text
    if len(lines) > 1 and whole and depth(lines, size, TIGHT_LEADING) <= box.h:
        return text
    return clipped(text, box.w / canvas.tightest, canvas.last_resort)
