"""Draws the inspector's two panels, for the field and for the table."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.base.mod_errors import ModError
from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, CREAM, FADED, GLOW, GOLD, NIGHT, Colour
from game.desktop.render.text_fitting import cut_line
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui, Widget
from game.mods.inspection import Timing
from resources import lettering
from resources.words import say

LINE = 20  # the height of a line
_PANEL_WIDTH, _TEXT_SIZE, _FIGURE_WIDTH = 258, 16, 48
_TEXT_WIDTH = _PANEL_WIDTH - 24
_INDENT, _INDENT_WIDTH = "  ", 14
_LINES_FOR_A_COMPONENT = 4


def timed_or_fault(timings: Callable[..., list[Timing]], *position: Any) -> list[Timing] | ModError:
    """Return a mod's failure as an answer, so that it can be kept and not met in every frame."""
    try:
        return timings(*position)
    except ModError as error:
        return error


class _InspectorLine(NamedTuple):
    text: str
    tint: Colour
    figure: str = ""  # written at the right


class InspectorPanels(Widget):
    """Lays a panel over each side of its box: entities on the left, and timings on the right."""

    def __init__(
        self, title: str, entities: Sequence[tuple[str, list[str]]], timed: list[Timing] | ModError
    ) -> None:
        self._title, self._listed, self._timed = title, entities, timed

    def draw(self, ui: Ui, box: Box) -> None:
        canvas = ui.canvas
        left, right = _panels_in(box)
        # Large text would only show less of a tool that is all small print. The largest is needed.
        large, canvas.large_text = canvas.large_text, canvas.largest_text
        canvas.layer()
        _draw_panel(canvas, left, self._title, self._entities(canvas.smallest))
        _draw_panel(canvas, right, say("inspector.schedule"), self._schedule(canvas.smallest))
        canvas.large_text = large

    def _entities(self, size: float) -> list[_InspectorLine]:
        lines = []
        for name, components in self._listed:
            lines.append(_InspectorLine(name, GOLD))
            for component in components:
                rows = lettering.wrap(component, (_TEXT_WIDTH - _INDENT_WIDTH) / size)
                for row in rows[:_LINES_FOR_A_COMPONENT]:
                    lines.append(_InspectorLine(_INDENT + row, CREAM))
        return lines

    def _schedule(self, size: float) -> list[_InspectorLine]:
        if isinstance(timed := self._timed, ModError):
            rows = lettering.wrap(str(timed), _TEXT_WIDTH / size)
            return [_InspectorLine(row, ALARM) for row in rows]
        lines, stage = [], ""
        for timing in timed:
            if timing.stage != stage:
                stage = timing.stage
                lines.append(_InspectorLine(stage, GOLD))
            tint = CREAM if timing.built_in else GLOW
            spent = _figure(timing.microseconds)
            width = _TEXT_WIDTH - _INDENT_WIDTH - _FIGURE_WIDTH * size / _TEXT_SIZE
            first, *rest = lettering.wrap(timing.system, width / size)
            lines.append(_InspectorLine(_INDENT + first, tint, spent))
            lines += [_InspectorLine(_INDENT + row, tint) for row in rest]
        return lines


def uncovered(controls: dict[str, Control], page: Box) -> dict[str, Control]:
    """Leave out the controls that an inspector hides."""
    return {name: it for name, it in controls.items() if not is_under_inspector(it.box, page)}


def is_under_inspector(thing: Box, page: Box) -> bool:
    """Say whether an inspector that is drawn in `page` covers the middle of `thing`."""
    return any(panel.holds(thing.cx, thing.cy) for panel in _panels_in(page))


def _panels_in(page: Box) -> tuple[Box, Box]:
    inside = page.inset(Gap.TINY)
    left = inside._replace(w=_PANEL_WIDTH)
    return left, left._replace(x=inside.right - _PANEL_WIDTH)


def _draw_panel(canvas: Canvas, box: Box, title: str, lines: list[_InspectorLine]) -> None:
    canvas.cover(box)
    canvas.panel(box, NIGHT, GLOW, radius=10)
    cut_line(canvas, title, box.x + 12, box.y + 22, 18, _TEXT_WIDTH, GLOW)
    scale = canvas.smallest / _TEXT_SIZE
    pitch, figure_width = LINE * scale, _FIGURE_WIDTH * scale
    room = int((box.h - 50) / pitch)
    if len(lines) > room:
        more = say("inspector.more", count=len(lines) - room + 1)
        lines = [*lines[: room - 1], _InspectorLine(more, FADED)]
    for number, (text, tint, figure) in enumerate(lines):
        y = box.y + 52 + number * pitch
        width = _TEXT_WIDTH - figure_width if figure else _TEXT_WIDTH
        cut_line(canvas, text, box.x + 12, y, _TEXT_SIZE, width, tint)
        canvas.text(figure, box.right - 10, y, _TEXT_SIZE, figure_width, FADED, align=1)


def _figure(microseconds: float | None) -> str:
    """Write a time in five characters at most, which is all that its column holds."""
    if microseconds is None:
        return "–"
    if microseconds < 100:
        return f"{microseconds:.1f}"
    return f"{microseconds:.0f}" if microseconds < 9999 else f"{microseconds / 1000:.0f}k"
