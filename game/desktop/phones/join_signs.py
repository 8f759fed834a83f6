"""The signs that tell guests how to join, in the sizes that different screens have room for."""

from typing import NamedTuple

from game.desktop.phones.qr_code import QrCode
from game.desktop.render.colours import GOLD, WELL
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Glow, Icon
from game.desktop.ui.spacing import Align, Expand, Margin
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    DISPLAY,
    EXPLANATION,
    HEADING,
    LEAD,
    NOTE,
    SMALL_TEXT,
    SUBHEADING,
    Gap,
    PictureSize,
    TextStyle,
)
from game.desktop.ui.widget import Widget
from resources.words import say

_LARGE_CODE, _SMALL_CODE = 370, 185  # a usual link is 37 modules wide, with its border
_ADDRESS = TextStyle(28)


class Joining(NamedTuple):
    """Holds what a guest needs in order to join."""

    link: str
    address: str
    code: str
    locked: bool = False

    @property
    def code_words(self) -> str:
        """The code comes in two halves, which are easier to copy."""
        half = len(self.code) // 2
        return say("phone_host.code", code=f"{self.code[:half]} {self.code[half:]}")


def large_sign(joining: Joining) -> Widget:
    """Make the sign that can be scanned from across a room."""
    if joining.locked:
        notice = Column(
            Glow(Icon("lock", PictureSize.HUGE, GOLD)),
            Text(say("phone_host.locked"), SUBHEADING, 0.5),
            Paragraph(say("phone_host.locked_about"), EXPLANATION, 0.5),
            align=0.5,
        )
        return Panel(notice, WELL, WELL, padding=Gap.LARGE)
    words = Column(
        Text(say("phone_host.scan_or_type"), NOTE, 0.5),
        Text(joining.address, _ADDRESS, 0.5),
        Text(joining.code_words, DISPLAY.in_colour(GOLD), 0.5),
        gap=Gap.NONE,
    )
    return Column(Expand(QrCode(joining.link, _LARGE_CODE)), words, gap=Gap.SMALL)


def join_card(joining: Joining) -> Widget:
    """Put a small QR code beside the address and the code."""
    if joining.locked:
        return join_strip(joining)
    words = Column(
        Row(Icon("phone", colour=GOLD), Text(say("phone_host.scan"), SUBHEADING), gap=Gap.SMALL),
        Text(say("phone_host.or_type"), NOTE),
        Margin(Text(joining.address, LEAD), top=Gap.SMALL),
        Text(joining.code_words, HEADING),
        gap=Gap.TINY,
        align=0.5,
    )
    row = Row(QrCode(joining.link, _SMALL_CODE), Margin(words, right=Gap.MEDIUM))
    return Align(Panel(row, edge=GOLD, padding=Gap.TINY))


def join_strip(joining: Joining) -> Widget:
    """Give the address and the code on one line."""
    words: list[Widget] = [Text(joining.address, LEAD), Text(joining.code_words, SUBHEADING)]
    if joining.locked:
        words = [Text(say("phone_host.locked"), LEAD)]
    row = Row(Icon("lock" if joining.locked else "phone", colour=GOLD), *words)
    return Align(Panel(Margin(row, across=Gap.MEDIUM), padding=Gap.TINY))


def join_lines(joining: Joining) -> Widget:
    """Give the address above the code, for a sidebar or a button's face."""
    words = say("phone_host.locked_short") if joining.locked else joining.code_words
    icon = Icon("lock" if joining.locked else "phone", PictureSize.TINY, GOLD)
    code = Row(icon, Text(words, SMALL_TEXT.in_colour(GOLD)), gap=Gap.SMALL, align=0.5)
    return Column(Text(joining.address, SMALL_TEXT, 0.5), code, gap=Gap.NONE, align=0.5)


def scan_tile(joining: Joining, *, labelled: bool = True) -> Widget:
    """Fill an empty seat with a QR code."""
    code, words = QrCode(joining.link, _SMALL_CODE), Text(say("phone_host.scan"), SUBHEADING, 0.5)
    content = Column(code, words if labelled else None, gap=Gap.SMALL, align=0.5)
    return Panel(content, WELL, WELL, padding=Gap.NONE)
