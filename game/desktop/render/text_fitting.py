"""Fits words that a player wrote, of any length, into a box."""

from collections.abc import Sequence

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import SMALLEST_TEXT, TIGHT_LEADING, Canvas, depth
from game.desktop.render.colours import CREAM, Colour
from resources import lettering

_UNNOTICED_SQUEEZE = 0.9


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
    return canvas.text(clipped(text, width, canvas.smallest), x, y, size, width, tint, align=align)


def crowded(canvas: Canvas, text: str, width: float) -> bool:
    """Say whether the largest text needs more than `width`, so that a picture should make way."""
    return canvas.largest_text and not canvas.fits(text, width)


def squeezed(canvas: Canvas, text: str, width: float) -> bool:
    """Say whether one line in `width` would be squeezed enough to notice, at any size of text."""
    return not canvas.fits(text, width if canvas.largest_text else width / _UNNOTICED_SQUEEZE)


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
    lines = wrapped(canvas, text, box.w)
    if len(lines) == 1 or wrapped_height(canvas, lines) > box.h + 1:
        canvas.text(text, box.x + box.w * align, box.cy, size, box.w, tint, align=align)
        return
    pitch = canvas.smallest * TIGHT_LEADING
    for number, line in enumerate(lines):
        y = box.cy + (number - (len(lines) - 1) / 2) * pitch
        canvas.text(line, box.x + box.w * align, y, SMALLEST_TEXT, box.w, tint, align=align)


def wrapped(canvas: Canvas, text: str, width: float) -> tuple[str, ...]:
    """Break a line that is too wide at the smallest size. Only the largest text breaks a word."""
    if width < canvas.smallest or not squeezed(canvas, text, width):
        return (text,)
    ems = width / canvas.smallest
    if not canvas.largest_text and lettering.widest_word(text) > ems:
        return (text,)
    return lettering.wrap(text, ems)


def wrapped_height(canvas: Canvas, lines: Sequence[str]) -> float:
    """Measure the lines that `wrapped` gave."""
    return depth(lines, canvas.smallest, TIGHT_LEADING)
