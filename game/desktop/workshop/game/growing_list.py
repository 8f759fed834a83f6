"""Lays out a list that the player can add to, as the Rules and Notes pages have."""

from collections.abc import Callable

from game.desktop.ui.buttons import Button, PlateButton, Press
from game.desktop.ui.containers import Column
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Align, Expand, Margin, Sized
from game.desktop.ui.theme import BIG_BUTTON, Gap, Width
from game.desktop.ui.widget import Widget

ROW_HEIGHT = BIG_BUTTON.height  # enough for two lines of text


def growing_list(
    scroll: ScrollPosition,
    count: int,
    row: Callable[[int], Widget],
    add: Widget,
    row_height: float = ROW_HEIGHT,
) -> Widget:
    rows = ScrollList(scroll, count, row, row_height=row_height, gap=Gap.SMALL)
    return Column(Expand(rows), Align(Sized(add, width=Width.SIDEBAR), x=0))


def row_button(name: str, press: Press, face: Widget) -> Widget:
    return PlateButton(name, press, Margin(face, across=Gap.SMALL), padding=Gap.TINY)


def add_button(name: str, label: str, press: Press, *, full: bool) -> Widget:
    return Button(name, label, None if full else press, "plus", lit=not full)
