"""The sizes and styles that scenes choose from, so that no scene counts pixels.

Lengths are in units of the 1280x800 page. The colours are in `game.desktop.render.colours`.
"""

from enum import IntEnum
from typing import NamedTuple

from game.desktop.render.colours import ALARM, CREAM, FADED, GOLD, Colour


class Gap(IntEnum):
    """Space between things, or around them."""

    NONE = 0
    TINY = 4
    SMALL = 8
    BETWEEN_ROWS = 10
    MEDIUM = 14
    LARGE = 24
    HUGE = 36
    VAST = 70


class Width(IntEnum):
    """How wide a part of a screen is."""

    BUTTON = 220
    SIDEBAR = 248
    LIST = 420
    NARROW = 620
    DIALOG = 700
    MEDIUM = 860
    WIDE = 1000
    FULL = 1140


WIDENING = 1.2  # how much wider a dialog or a page is when the text is at its largest


class Height(IntEnum):
    """How tall a row of a list is, or a box that holds changing words."""

    ROW = 54
    TALL_ROW = 74
    BOX = 128
    CARD = 154


class PictureSize(IntEnum):
    """How large an icon, a portrait or a drawing is."""

    TINY = 18
    ICON = 26
    SMALL = 36
    MEDIUM = 50
    BADGE = 58
    LARGE = 92
    HUGE = 132
    GIANT = 210


class TextStyle(NamedTuple):
    """How words look. They shrink from `size` when they must, to fit."""

    size: float
    colour: Colour = CREAM

    def in_colour(self, colour: Colour) -> "TextStyle":
        return TextStyle(self.size, colour)


TITLE = TextStyle(50, GOLD)
DISPLAY = TextStyle(40)
HEADING = TextStyle(32, GOLD)
SUBHEADING = TextStyle(22, GOLD)
LEAD = TextStyle(21)
BODY = TextStyle(19)
EXPLANATION = TextStyle(19, FADED)
SMALL_TEXT = TextStyle(17)
NOTE = TextStyle(17, FADED)
WARNING = TextStyle(17, ALARM)


class ButtonStyle(NamedTuple):
    height: float
    text_size: float


BIG_BUTTON = ButtonStyle(66, 26)
KEY = ButtonStyle(56, 24)
BUTTON = ButtonStyle(56, 21)
COMPACT_BUTTON = ButtonStyle(52, 20)
SMALL_BUTTON = ButtonStyle(46, 18)
TINY_BUTTON = ButtonStyle(40, 17)

BUTTON_RADIUS, PANEL_RADIUS, DIALOG_RADIUS = 14, 16, 24
