"""Draws one side of a printed page as a picture, from the same marks as its PDF."""

import io
import math
from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw

from game.workshop.card_pictures import on_paper
from game.workshop.paper.marks import (
    Artwork,
    PrintedLine,
    PrintedPatch,
    PrintedPicture,
    PrintedText,
    Side,
    Size,
    for_colouring,
)
from resources import lettering

_FINE = 2  # pixels to a point; the page is then halved, which smooths its lines
_DASH = 3


def preview_of(side: Side, paper: Size, colouring: bool) -> bytes:
    """Return a JPEG with one pixel to a point."""

    @cache
    def picture(artwork: Artwork, w: int, h: int) -> Image.Image:
        # Outlines for colouring in are found among the pixels, so they need more of them.
        painted = artwork.paint(*artwork.arguments, w / 100 / (1 if colouring else _FINE))
        return on_paper(painted, colouring=colouring).resize((w, h), Image.Resampling.BICUBIC)

    page = Image.new("RGB", (round(paper[0]) * _FINE, round(paper[1]) * _FINE), "white")
    pen = ImageDraw.Draw(page)
    for mark in for_colouring(side) if colouring else side:
        match mark:
            case PrintedText(text, x, y, size, colour):
                ink = lettering.draw(_FINE, text, size, 1)
                middle = round((y - lettering.BASELINE * size) * _FINE)
                pen.bitmap((round(x * _FINE) + ink.left, middle + ink.top), ink.image, colour)
            case PrintedLine():
                _line(pen, mark)
            case PrintedPatch(area, colour, radius):
                x, y, w, h = (length * _FINE for length in area)
                pen.rounded_rectangle((x, y, x + w, y + h), radius * _FINE, colour)
            case PrintedPicture(artwork, area):
                left, top, across, down = (round(length * _FINE) for length in area)
                page.paste(picture(artwork, across, down), (left, top))
    file = io.BytesIO()
    page.reduce(_FINE).save(file, "JPEG", quality=90)
    return file.getvalue()


def _line(pen: ImageDraw.ImageDraw, line: PrintedLine) -> None:
    for (x, y), (to_x, to_y) in pairwise(line.points):
        steps = max(1, round(math.hypot(to_x - x, to_y - y) / _DASH)) if line.dashed else 1
        for step in range(0, steps, 2):
            shares = (step / steps, (step + 1) / steps)
            ends = [((x + (to_x - x) * n) * _FINE, (y + (to_y - y) * n) * _FINE) for n in shares]
            pen.line(ends, "black", max(1, round(line.width * _FINE)))
