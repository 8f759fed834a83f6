"""Draws the progress bar and the charts of a playtest."""

from collections.abc import Container

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import SMALLEST_TEXT, Canvas
from game.desktop.render.colours import ALARM, CREAM, EDGE, FADED, GLOW, GOLD, WELL, Colour
from game.desktop.ui.widget import Ui, Widget
from game.workshop.findings import Finding

_PROGRESS_HEIGHT = 20
_PROGRESS_STEPS = 50  # each width is a new picture, so the bar grows in steps
_CHART_HEIGHT, _LABEL_HEIGHT = 144, 28
_WIDEST_BAR, _SHORTEST_BAR, _NARROWEST_LABEL = 56, 4, 44
_MOST_NUMBERED_RULES = 20


class PlaytestProgressBar(Widget):
    """Fills from the left as `progress` goes from 0 to 1, and changes colour when it is full."""

    rigid = True

    def __init__(self, progress: float) -> None:
        self._progress = progress

    def height(self, ui: Ui, width: float) -> float:
        return _PROGRESS_HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.panel(box, WELL, WELL, radius=box.h / 2)
        if self._progress > 1 / _PROGRESS_STEPS:
            tint = GLOW if self._progress >= 1 else GOLD
            width = box.w * round(self._progress * _PROGRESS_STEPS) / _PROGRESS_STEPS
            ui.canvas.panel(box._replace(w=width), tint, tint, radius=box.h / 2)


class FindingBarChart(Widget):
    """Draws a finding's bars over their labels, with a dashed line where luck would put them."""

    def __init__(self, finding: Finding, tint: Colour) -> None:
        self._bars, self._fair, self._tint = finding.bars, finding.fair, tint

    def height(self, ui: Ui, width: float) -> float:
        return _CHART_HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        if not self._bars:
            return
        canvas, plot = ui.canvas, box._replace(h=box.h - _LABEL_HEIGHT)
        tallest = max(share for _, share in self._bars) or 1
        for number, column in enumerate(self._columns(canvas, plot)):
            label, share = self._bars[number]
            width = round(min(_WIDEST_BAR, column.w))
            height = max(_SHORTEST_BAR, round(plot.h * share / tallest))
            bar = Box.around(column.cx, plot.bottom - height / 2, width, height)
            canvas.panel(bar, self._tint, self._tint, radius=2, line=1)
            if self._has_room_for(label, number):
                y, room = plot.bottom + 16, max(_NARROWEST_LABEL, column.w)
                canvas.text(label, column.cx, y, SMALLEST_TEXT, room, FADED, align=0.5)
        if self._fair is not None:
            y = plot.bottom - plot.h * min(1, self._fair / tallest)
            for dash in plot.columns(14, 6):
                canvas.panel(Box(dash.x, y - 1, 8, 3), None, CREAM, radius=1.5, line=1.5)

    def _columns(self, canvas: Canvas, plot: Box) -> list[Box]:
        """They are equal, unless one of two labels needs more than its half."""
        columns = plot.columns(len(self._bars), 6)
        if len(columns) != 2 or all(canvas.fits(it, columns[0].w) for it, _ in self._bars):
            return columns
        first, second = (canvas.width(it, SMALLEST_TEXT) for it, _ in self._bars)
        width = round((plot.w - 6) * first / (first + second))
        return [plot._replace(w=width), Box(plot.x + width + 6, plot.y, plot.w - width - 6, plot.h)]

    def _has_room_for(self, label: str, number: int) -> bool:
        """Among many bars, only every second or third has room for more than one digit."""
        if len(label) < 2 or len(self._bars) < 5:
            return True
        return number % (3 if len(self._bars) > 6 else 2) == 0


class RulesUsedChart(Widget):
    """Draws a cell for each rule: filled if the rule was used, and outlined in red if not."""

    def __init__(self, count: int, used: Container[int]) -> None:
        self._count, self._used = count, used

    def height(self, ui: Ui, width: float) -> float:
        return _CHART_HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        numbered = self._count <= _MOST_NUMBERED_RULES
        columns, rows = (5, 4) if numbered else (10, 6)
        for number, cell in enumerate(box.cells(columns, rows, 4)[: self._count]):
            fill, edge, ink = (EDGE, EDGE, GLOW) if number in self._used else (None, ALARM, ALARM)
            ui.canvas.panel(cell, fill, edge, radius=6)
            if numbered:
                label = str(number + 1)
                ui.canvas.text(label, cell.cx, cell.cy, SMALLEST_TEXT, cell.w, ink, align=0.5)
