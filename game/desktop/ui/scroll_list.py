"""A list that shows as many whole rows as fit, and scrolls to the rest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.desktop.core.control import Control, Scroller
from game.desktop.render.boxes import Box
from game.desktop.render.colours import EDGE, GOLD, WELL
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import SMALL_BUTTON, Gap, Height
from game.desktop.ui.widget import Ui, Widget, Wrapper
from resources.controls import Intent, Jump

_TRACK_WIDTH, _SHORTEST_THUMB = 12, 28


class ScrollPosition:
    """Remembers how far a list has been scrolled. The scene keeps this from frame to frame."""

    def __init__(self) -> None:
        self.first = 0  # the top row on screen
        self.shown = self.rows = 1
        self.bar: Box | None = None
        self.row_of: dict[str, int] = {}  # for each control on screen
        self._last_row_of: dict[str, int] = {}  # the same, a frame ago

    def fit(self, rows: int, shown: int) -> None:
        """Take the list's size for this frame."""
        self.rows, self.shown, self.bar = rows, shown, None
        self._last_row_of, self.row_of = self.row_of, {}
        self.scroll(0)

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, self.rows - self.shown))

    def jump(self, jump: Jump) -> None:
        self.scroll(jump.steps(self.shown, self.rows))

    def end_row(self, *, last: bool) -> list[str]:
        end = (max if last else min)(self.row_of.values(), default=None)
        return [name for name, row in self.row_of.items() if row == end]

    def drag_bar_to(self, y: float) -> None:
        """Scroll so that the middle of the bar's thumb lies at `y`."""
        if self.bar is not None:
            middle = (y - self.bar.y) / self.bar.h * self.rows
            self.scroll(round(middle - self.shown / 2) - self.first)

    def show_row(self, row: int) -> None:
        """Scroll just far enough to show a row, which may be one that has not been drawn yet."""
        self.first = max(min(self.first, row), row - self.shown + 1)

    def reveal_next(self, name: str, direction: Intent) -> bool:
        before, row = self.first, self.row_of.get(name)
        if direction is Intent.UP and row == self.first:
            self.scroll(-1)
        elif direction is Intent.DOWN and row == self.first + self.shown - 1:
            self.scroll(1)
        return self.first != before

    def nearest_row(self, name: str) -> list[str]:
        was = self._last_row_of.get(name)
        if was is None or self.first <= was < self.first + self.shown:
            return []
        nearest = min(self.row_of.values(), key=lambda row: abs(row - was), default=None)
        return [other for other, row in self.row_of.items() if row == nearest]


class ScrollList(Widget):
    """Shows `count` items, of which only those on screen are built, by `item(number)`.

    The arrows scroll it when the focus reaches an edge. So do the wheel and its own two buttons.
    """

    def __init__(
        self,
        position: ScrollPosition,
        count: int,
        item: Callable[[int], Widget],
        *,
        columns: int = 1,
        rows_shown: int = 0,
        row_height: float = Height.ROW,
        gap: float = Gap.BETWEEN_ROWS,
    ) -> None:
        """It would like room for `rows_shown` rows, or by default for all of them."""
        self._position, self._count, self._item = position, count, item
        self._columns, self._pitch, self._gap = columns, row_height + gap, gap
        self._rows = -(-count // columns)
        self._rows_wanted = rows_shown or self._rows

    def height(self, ui: Ui, width: float) -> float:
        return max(0, self._rows_wanted * self._pitch - self._gap)

    def draw(self, ui: Ui, box: Box) -> None:
        fitting = max(1, int((box.h + self._gap) // self._pitch))
        self._position.fit(self._rows, fitting)
        rows = _VisibleRows(self._draw_row, self._position, self._gap)
        bar = _scroll_bar(self._position) if self._rows > fitting else None
        Row(Expand(rows), bar).draw(ui, box)

    def _draw_row(self, ui: Ui, row: int, box: Box) -> None:
        def add(name: str, control: Control) -> bool:
            self._position.row_of[name] = row
            return ui.add(name, replace(control, scroller=self._position))

        numbers = range(row * self._columns, min(self._count, (row + 1) * self._columns))
        Grid(map(self._item, numbers), self._columns, gap=self._gap).draw(replace(ui, add=add), box)


class ScrollButtons(Wrapper):
    """Holds the buttons that move a list or a book. The wheel and the keys find it through them."""

    def __init__(self, buttons: Widget, scroller: Scroller) -> None:
        super().__init__(buttons)
        self._scroller = scroller

    def draw(self, ui: Ui, box: Box) -> None:
        def add(name: str, control: Control) -> bool:
            return ui.add(name, replace(control, scroller=self._scroller))

        self.child.draw(replace(ui, add=add), box)


class _VisibleRows(Widget):
    """Spreads the rows that fit over the whole height."""

    def __init__(
        self, draw_row: Callable[[Ui, int, Box], None], position: ScrollPosition, gap: float
    ) -> None:
        self._draw_row, self._position, self._gap = draw_row, position, gap

    def draw(self, ui: Ui, box: Box) -> None:
        position = self._position
        cells = box.cells(1, position.shown, self._gap)
        for row, cell in zip(range(position.first, position.rows), cells, strict=False):
            self._draw_row(ui, row, cell)


class _Track(Widget):
    """Shows which part of the list is on screen."""

    def __init__(self, position: ScrollPosition) -> None:
        self._position = position

    def draw(self, ui: Ui, box: Box) -> None:
        position, radius = self._position, _TRACK_WIDTH / 2
        position.bar = box
        track = Box.around(box.cx, box.cy, _TRACK_WIDTH, box.h)
        length = max(_SHORTEST_THUMB, round(track.h * position.shown / position.rows))
        top = track.y + (track.h - length) * position.first / (position.rows - position.shown)
        ui.canvas.panel(track, WELL, EDGE, radius=radius, line=1)
        ui.canvas.panel(track._replace(y=top, h=length), GOLD, GOLD, radius=radius, line=1)


def _scroll_bar(position: ScrollPosition) -> Widget:
    def arrow(icon: str, pages: int) -> Button:
        press = partial(position.scroll, pages * position.shown)
        return Button(f"scroll {icon}", "", press, icon, style=SMALL_BUTTON)

    bar = Column(arrow("up", -1), Expand(_Track(position)), arrow("down", 1), gap=Gap.SMALL)
    return ScrollButtons(bar, position)
