"""Lays out a list that the player can add to, as the Rules and Notes pages have."""

from collections.abc import Callable

from game.desktop.render.boxes import Box
from game.desktop.ui.buttons import Button, PlateButton, Press
from game.desktop.ui.containers import Column
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Align, Expand, Margin, Sized
from game.desktop.ui.theme import BIG_BUTTON, SMALL_BUTTON, Gap, Width
from game.desktop.ui.widget import Ui, Widget

ROW_HEIGHT = BIG_BUTTON.height  # enough for two lines of text


def growing_list(
    scroll: ScrollPosition,
    count: int,
    row: Callable[[int], Widget],
    add: Widget,
    row_height: float = ROW_HEIGHT,
) -> Widget:
    """Each row is at least `row_height` tall."""
    rows = _WholeRows(scroll, [row(number) for number in range(count)], row_height)
    return Column(Expand(rows), Align(Sized(add, width=Width.SIDEBAR), x=0))


class _WholeRows(Widget):
    """Makes every row as tall as the tallest needs to be, so that none is cut short."""

    def __init__(self, scroll: ScrollPosition, rows: list[Widget], least: float) -> None:
        self._scroll, self._rows, self._least = scroll, rows, least

    def draw(self, ui: Ui, box: Box) -> None:
        rows, width = self._rows, box.w - SMALL_BUTTON.height - Gap.MEDIUM  # beside a scroll bar
        height = max([self._least, *(row.height(ui, width) for row in rows)])
        listed = ScrollList(
            self._scroll, len(rows), rows.__getitem__, row_height=height, gap=Gap.SMALL
        )
        listed.draw(ui, box)


def row_button(name: str, press: Press, face: Widget) -> Widget:
    return PlateButton(name, press, Margin(face, across=Gap.SMALL), padding=Gap.TINY)


def add_button(name: str, label: str, press: Press, *, full: bool) -> Widget:
    return Button(name, label, None if full else press, "plus", lit=not full)
