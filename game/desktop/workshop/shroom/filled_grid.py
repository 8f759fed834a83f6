"""Lays out a grid that has no empty cells."""

import math
from collections.abc import Sequence

from game.desktop.render.boxes import Box
from game.desktop.ui.widget import Ui, Widget


class FilledGrid(Widget):
    """Places its children in equal cells, and stretches `last` over the rest of the last row."""

    def __init__(
        self, children: Sequence[Widget], last: Widget, columns: int, *, gap: float
    ) -> None:
        self._children, self._last, self._columns, self._gap = children, last, columns, gap

    def draw(self, ui: Ui, box: Box) -> None:
        count = len(self._children)
        cells = box.cells(self._columns, math.ceil((count + 1) / self._columns), self._gap)
        for child, cell in zip(self._children, cells, strict=False):
            child.draw(ui, cell.rounded())
        rest = cells[count]
        self._last.draw(ui, rest._replace(w=box.right - rest.x).rounded())
