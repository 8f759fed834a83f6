"""A row whose value turns with left and right, with a press, or with a tap on either arrow."""

from collections.abc import Callable

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import SMALLEST_TEXT
from game.desktop.render.colours import GOLD, WELL
from game.desktop.render.text_fitting import squeezed
from game.desktop.ui.buttons import draw_plate
from game.desktop.ui.containers import Row
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BODY, BUTTON, LEAD, Gap, PictureSize
from game.desktop.ui.widget import Ui, Widget
from resources.controls import Intent

_INSET = 7  # from the plate's edge to what is on it
_WELL_WIDTH, _WELL_RADIUS = 288, 10
_NARROWEST_WELL, _ARROWS_WIDTH = 160, 80
_INDENT = 20


class Stepper(Widget):
    """Shows a label and a value, and calls `turn` with -1 or 1."""

    def __init__(
        self,
        name: str,
        label: str,
        value: str,
        turn: Callable[[int], object],
        ask: Callable[[], object] | None = None,
    ) -> None:
        """With `ask`, only the arrows turn it, and any other press asks for the value."""
        self._name, self._label, self._value, self._turn = name, label, value, turn
        self._ask = ask
        self._step = 0  # a tap on an arrow sets it, just before the press

    def width(self, ui: Ui) -> float:
        return ui.canvas.width(self._label, LEAD.size) + _WELL_WIDTH + 2 * _INDENT

    def height(self, ui: Ui, width: float) -> float:
        return BUTTON.height

    def draw(self, ui: Ui, box: Box) -> None:
        inner = box.inset(_INSET)
        width = self._well_width(ui, box.w)
        well = Box(inner.right - width - 1, inner.y, width, inner.h)

        def point(x: float, y: float) -> bool:
            left = well.x - (0 if self._ask else _INDENT) <= x < well.x + well.w / 3
            self._step = -1 if left else int(x > well.right - well.w / 3)
            return True

        draw_plate(ui, self._name, Control(box, self._press, self._nudge, point))
        room = well.x - box.x - _INDENT - Gap.SMALL
        Text(self._label, LEAD).draw(ui, Box(box.x + _INDENT, box.y, room, box.h))
        ui.canvas.panel(well, WELL, WELL, radius=_WELL_RADIUS)
        left, right = (Icon(side, PictureSize.TINY, GOLD) for side in ("left", "right"))
        value = Expand(Text(self._value, BODY.in_colour(GOLD), 0.5))
        Margin(Row(left, value, right, gap=Gap.SMALL), across=Gap.MEDIUM).draw(ui, well)

    def _well_width(self, ui: Ui, width: float) -> float:
        """The well changes its width only for a label or a value that would not fit."""
        canvas, both = ui.canvas, width - _INDENT - Gap.SMALL - _INSET - 1
        label = canvas.width(self._label, SMALLEST_TEXT) + 1
        value = canvas.width(self._value, SMALLEST_TEXT) + _ARROWS_WIDTH + 1
        if squeezed(canvas, self._label, both - _WELL_WIDTH):
            return round(min(_WELL_WIDTH, max(both - label, value, _NARROWEST_WELL)))
        if squeezed(canvas, self._value, _WELL_WIDTH - _ARROWS_WIDTH):
            return round(max(_WELL_WIDTH, min(both - label, value)))
        return _WELL_WIDTH

    def _press(self) -> None:
        if self._ask is None or self._step:
            self._turn(self._step or 1)
        else:
            self._ask()

    def _nudge(self, direction: Intent) -> bool:
        sideways = direction in (Intent.LEFT, Intent.RIGHT)
        if sideways:
            self._turn(1 if direction is Intent.RIGHT else -1)
        return sideways
