"""Frames a whole screen that lies on the bare table."""

from game.desktop.render.colours import GOLD
from game.desktop.tabletop.felt import BACKDROP
from game.desktop.ui.backdrop import Backdrop
from game.desktop.ui.containers import Column, Overlay
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Align, Expand, Margin, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import HEADING, Gap
from game.desktop.ui.widget import Widget

_TITLE_HEIGHT = 56


def table_page(title: str, content: Widget, corner: Widget, left: Widget | None = None) -> Widget:
    """Show a title on a plate, the content under it, and a widget in each top corner."""
    words = Margin(Text(title, HEADING, 0.5), across=Gap.VAST)
    plate = Panel(words, edge=GOLD, padding=Gap.NONE, radius=_TITLE_HEIGHT / 2)
    page = Overlay(
        Column(Align(Sized(plate, height=_TITLE_HEIGHT)), Expand(content)),
        Align(corner, x=1, y=0),  # last, so that the content takes a lost focus
        left and Align(Sized(left, height=_TITLE_HEIGHT), x=0, y=0),
    )
    return Backdrop(BACKDROP, Margin(page, across=Gap.HUGE, top=Gap.SMALL, bottom=Gap.MEDIUM))
