"""Describes a printed page as plain data, from which both the PDF and its preview are made.

Lengths are in points, from the page's top left corner. Describing a page draws no picture.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from PIL import Image

from game.workshop import card_pictures
from resources import lettering

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
MARGIN = 20 * MM
INK = card_pictures.INK
HEADING, TINT = (156, 34, 48), (250, 236, 204)

Rgb = tuple[int, int, int]
Size = tuple[float, float]
Point = tuple[float, float]


class PageKind(StrEnum):
    """These are the kinds of page, in the order in which they are printed."""

    RULES = "rules"
    SCORES = "scores"
    CARDS = "cards"
    SHROOMIEZ = "shroomiez"
    TOKENS = "tokens"
    BOARD = "board"
    DICE = "dice"


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float


class PrintedText(NamedTuple):
    """One line, which starts at `x` and stands on `y`. It is never read as markup."""

    text: str
    x: float
    y: float
    size: float
    colour: Rgb = INK


class PrintedLine(NamedTuple):
    points: tuple[Point, ...]
    width: float = 0.6
    dashed: bool = False


class PrintedPatch(NamedTuple):
    """A filled rectangle. A page for colouring in keeps only those that are filled with ink."""

    area: Area
    colour: Rgb
    radius: float = 0


class Artwork(NamedTuple):
    """`paint(*arguments, zoom)` draws this at `zoom` pixels to a hundredth of its width."""

    paint: Callable[..., Image.Image]
    arguments: tuple[Any, ...]


class PrintedPicture(NamedTuple):
    artwork: Artwork
    area: Area


Side = tuple[PrintedText | PrintedLine | PrintedPatch | PrintedPicture, ...]


class PrintPage(NamedTuple):
    """One page that can be chosen. A page of cards also has a back."""

    kind: PageKind
    front: Side
    back: Side = ()


def centred(text: str, x: float, y: float, size: float, room: float = 0) -> PrintedText:
    """Centre a line on a point. It shrinks to fit a width of `room`, if that is given."""
    if room:
        size = lettering.fitted_size(text, room, size)
    left = x - lettering.width(text) * size / 2
    return PrintedText(text, left, y + lettering.BASELINE * size, size)


def outline(area: Area, width: float = 0.6) -> PrintedLine:
    x, y, w, h = area
    return PrintedLine(((x, y), (x + w, y), (x + w, y + h), (x, y + h), (x, y)), width)


def for_colouring(side: Side) -> Side:
    """Take the colour out of a side's text and patches. Its pictures lose theirs when drawn."""
    return tuple(
        mark._replace(colour=INK) if isinstance(mark, PrintedText) else mark
        for mark in side
        if not isinstance(mark, PrintedPatch) or mark.colour == INK
    )
