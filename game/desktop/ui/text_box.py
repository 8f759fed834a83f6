"""The box in which everything is named: it shows text with a caret and a selection."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.desktop.core.control import Control
from game.desktop.platform.edits import Edit
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import LEADING, SMALLEST_TEXT
from game.desktop.render.colours import ALARM, GLOW, GOLD, WELL, blend
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.editable_text import EditableText
from game.desktop.ui.theme import DISPLAY, LEAD, PANEL_RADIUS, Gap
from game.desktop.ui.widget import Ui, Widget
from resources import lettering
from resources.controls import DIRECTIONS, Intent
from resources.line_breaks import words_of

TEXT_BOX = "text box"  # its control's name
_BLINK_SECONDS, _LIT_SHARE = 1, 0.65
_CARET_WIDTH = 3
_SELECTED = blend(WELL, GLOW, 0.33)


class _TypedLine(NamedTuple):
    """Where a line starts and ends in the text."""

    start: int
    end: int


def _wrapped(text: str, ems: float) -> list[_TypedLine]:
    """Break text into lines, between words if it can. Every letter keeps its place."""
    lines, start, used = [], 0, 0.0
    for place, letter in enumerate(text):
        used += lettering.width(letter)
        if used > ems and place > start:
            _, word = words_of(text[start : place + 1])[-1]
            end = place + 1 - len(word) if word else text.rfind(" ", start, place) + 1
            end = end if end > start else place
            lines.append(_TypedLine(start, end))
            start, used = end, lettering.width(text[end : place + 1])
    return [*lines, _TypedLine(start, len(text))]


class TextBox(Widget):
    """Shows one large line, or smaller lines that wrap and scroll. Its scene keeps it."""

    def __init__(
        self, words: EditableText, submit: Callable[[], object], *, wrap: bool = False
    ) -> None:
        self._words, self._submit, self._wrap = words, submit, wrap
        self.picture: Widget | None = None  # it goes before the text
        self.alarmed = False
        # These say how the text was last laid out.
        self._lines, self._top_line = [_TypedLine(0, 0)], 0
        self._area, self._size = Box(0, 0, 0, 0), DISPLAY.size
        self._moved = (0, 0.0)  # where the caret last went, and when

    def place_at(self, x: float, y: float) -> int:
        """Find the place in the text that is nearest to a spot on the page."""
        number = self._top_line + math.floor((y - self._area.y) / (self._size * LEADING))
        return self._place_in(max(0, min(number, len(self._lines) - 1)), x)

    def draw(self, ui: Ui, box: Box) -> None:
        edge = ALARM if self.alarmed else GOLD
        ui.canvas.panel(box, WELL, edge)
        if ui.add(TEXT_BOX, Control(box, self._submit, nudge=self._nudge)):
            focus_ring(ui.canvas, box, ui.time, PANEL_RADIUS)
        room = box.inset(Gap.SMALL)
        left = room.x + Gap.SMALL
        if self.picture is not None:
            self.picture.draw(ui, room._replace(x=left, w=self.picture.width(ui)))
            left += self.picture.width(ui) + Gap.MEDIUM
        room = room._replace(x=left, w=room.right - Gap.SMALL - left)
        style_size, shown = self._lay_out(ui, room)
        for row, line in enumerate(self._lines[self._top_line :][:shown]):
            y = self._area.y + (row + 0.5) * self._size * LEADING
            self._draw_selection(ui, line, y)
            ui.canvas.text(self._words.text[line.start : line.end], left, y, style_size, room.w + 1)
            if self._top_line + row == self._caret_line() and self._caret_is_lit(ui):
                x = self._x(line, self._words.caret)
                caret = Box.around(round(x), round(y), _CARET_WIDTH, round(self._size * 1.1))
                ui.canvas.panel(caret, GOLD, GOLD, radius=1, line=1)

    def _lay_out(self, ui: Ui, room: Box) -> tuple[float, int]:
        """Returns the size to ask the canvas for, and how many lines there is room for."""
        text, size = self._words.text, LEAD.size if self._wrap else DISPLAY.size
        while not self._wrap and size > SMALLEST_TEXT and ui.canvas.width(text, size) > room.w:
            size -= 1
        self._size = ui.canvas.sized(size)
        self._lines = _wrapped(text, (room.w + 0.5) / self._size)
        shown = max(1, int(room.h / self._size / LEADING)) if self._wrap else 1
        caret_line, spare = self._caret_line(), max(0, len(self._lines) - shown)
        self._top_line = max(min(self._top_line, caret_line, spare), caret_line - shown + 1)
        height = shown * self._size * LEADING
        self._area = room._replace(y=room.cy - height / 2, h=height)
        return size, shown

    def _draw_selection(self, ui: Ui, line: _TypedLine, y: float) -> None:
        left, right = (self._x(line, place) for place in self._words.selection)
        if right - left >= 1:
            height = round(self._size * 1.25)
            plate = Box(round(left), round(y - height / 2), round(right - left), height)
            ui.canvas.panel(plate, _SELECTED, _SELECTED, radius=min(4, plate.w / 2), line=1)

    def _caret_is_lit(self, ui: Ui) -> bool:
        """It stays lit while it is being moved."""
        if self._moved[0] != self._words.caret:
            self._moved = (self._words.caret, ui.time)
        return not ui.lively or (ui.time - self._moved[1]) % _BLINK_SECONDS < _LIT_SHARE

    def _caret_line(self) -> int:
        return sum(line.start <= self._words.caret for line in self._lines) - 1

    def _x(self, line: _TypedLine, place: int) -> float:
        before = self._words.text[line.start : min(place, line.end)]
        return self._area.x + lettering.width(before) * self._size

    def _place_in(self, number: int, x: float) -> int:
        line = self._lines[number]
        last = line.end - (number < len(self._lines) - 1)  # its very end is the next line's start
        places = [it for it in self._words.stops() if line.start <= it <= last]
        return min(places, key=lambda it: abs(self._x(line, it) - x), default=line.start)

    def _nudge(self, direction: Intent) -> bool:
        """Move the caret. Above the first line and below the last, the focus moves on."""
        across, down = DIRECTIONS[direction]
        if across:
            self._words.edit(Edit.RIGHT if across > 0 else Edit.LEFT)
            return True
        number = self._caret_line()
        if not 0 <= number + down < len(self._lines):
            return False
        x = self._x(self._lines[number], self._words.caret)
        self._words.move_to(self._place_in(number + down, x))
        return True
