"""Splits a gallery or a book into pages. For a list of rows, use a `ScrollList`."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.desktop.render.boxes import Box
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Row
from game.desktop.ui.scroll_list import ScrollButtons
from game.desktop.ui.spacing import Expand, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BODY, Gap, Width
from game.desktop.ui.widget import Widget
from resources.controls import Intent, Jump
from resources.words import say

Item = TypeVar("Item")


class Pages:
    """Remembers which page is open. The scene keeps this from frame to frame.

    It is a `Scroller` whose rows are its pages, so the wheel and the paging keys turn them.
    """

    bar: Box | None = None

    def __init__(self, per_page: int) -> None:
        self._per_page = per_page
        self.page, self._count = 0, 1

    def part(self, items: Sequence[Item]) -> Sequence[Item]:
        """Return the items on the open page."""
        self._count = max(1, -(-len(items) // self._per_page))
        self.page = min(self.page, self._count - 1)
        return items[self.page * self._per_page :][: self._per_page]

    def buttons(self) -> Widget:
        """Make the arrows that turn the pages of what `part` was last given, if it has several."""
        if self._count == 1:
            return Spacer(Gap.NONE)
        number = Text(say("button.page", page=self.page + 1, pages=self._count), BODY, 0.5)
        left = Button("page left", "", partial(self._turn, -1), "left")
        right = Button("page right", "", partial(self._turn, 1), "right")
        arrows = ScrollButtons(Row(left, Expand(number), right, gap=Gap.TINY), self)
        return Sized(arrows, width=Width.SIDEBAR)

    def scroll(self, rows: int) -> None:
        """Turn some pages. Unlike the arrows, this stops at each end."""
        self.page = max(0, min(self.page + rows, self._count - 1))

    def jump(self, jump: Jump) -> None:
        self.scroll(jump.steps(1, self._count))

    def drag_bar_to(self, y: float) -> None:
        """It has no bar."""

    def reveal_next(self, name: str, direction: Intent) -> bool:
        return False

    def nearest_row(self, name: str) -> list[str]:
        return []

    def end_row(self, *, last: bool) -> list[str]:
        return []

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._count
