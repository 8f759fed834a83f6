"""Things to press. Each has a name, by which the scene keeps track of the focus."""

import math
from collections.abc import Callable

from game.desktop.core.control import Control
from game.desktop.render import colours
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import SMALLEST_TEXT, Canvas
from game.desktop.render.colours import BARK, CREAM, EDGE, FADED, GOLD, WELL, WHITE, blend
from game.desktop.render.text_fitting import squeezed, wrapped_height
from game.desktop.ui.spacing import Margin, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BODY, BUTTON, BUTTON_RADIUS, ButtonStyle, Gap, TextStyle, Width
from game.desktop.ui.widget import Ui, Widget, Wrapper
from resources import lettering
from resources.words import say

Press = Callable[[], object]

_RING_GAP, _RING_LINE = 5, 3


def focus_ring(canvas: Canvas, box: Box, time: float, radius: float = BUTTON_RADIUS) -> None:
    """Draw the pulsing outline that shows where the focus is."""
    ring, alpha = box.inset(-_RING_GAP), 0.85 + math.sin(time * 5) / 7
    canvas.panel(ring, None, WHITE, radius=radius + _RING_GAP, line=_RING_LINE, alpha=alpha)


def draw_plate(ui: Ui, name: str, control: Control, *, lit: bool = False) -> bool:
    """List a control and draw a button's blank face for it. Returns whether it has the focus."""
    focused = ui.add(name, control)
    fill = blend(GOLD if lit else colours.BUTTON, WHITE, 0.14 * focused)
    edge = BARK if lit else blend(EDGE, WHITE, 0.12)
    ui.canvas.panel(control.box, fill, edge, radius=BUTTON_RADIUS)
    if focused:
        focus_ring(ui.canvas, control.box, ui.time)
    return focused


class Button(Widget):
    """Words, an icon or both. With nothing to `press`, it is greyed out."""

    def __init__(
        self,
        name: str,
        label: str,
        press: Press | None,
        icon: str = "",
        *,
        lit: bool = False,
        style: ButtonStyle = BUTTON,
    ) -> None:
        self._name, self._label, self._press, self._icon = name, label, press, icon
        self._lit, self._style = lit, style
        self._icon_room = style.text_size + 3 if icon else 0
        self._lead = self._icon_room + 9 if icon and label else self._icon_room

    def width(self, ui: Ui) -> float:
        if not self._label:
            return self._style.height
        words = math.ceil(ui.canvas.width(self._label, self._style.text_size))
        return self._lead + words + 2 * Gap.LARGE

    def height(self, ui: Ui, width: float) -> float:
        lines = wrapped_height(ui.canvas, self._label, width - 2 * Gap.SMALL)
        return max(self._style.height, lines)

    def least_width(self, ui: Ui) -> float:
        return (
            self._bare_label(BODY).least_width(ui) + 2 * Gap.SMALL + 1
            if self._label
            else self.width(ui)
        )

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, size, ink = ui.canvas, self._style.text_size, BARK if self._lit else CREAM
        if self._press is None:
            canvas.panel(box, WELL, blend(EDGE, WELL, 0.5), radius=BUTTON_RADIUS)
            ink = blend(FADED, WELL, 0.45)
        else:
            draw_plate(ui, self._name, Control(box, self._press), lit=self._lit)
        room = box.w - self._lead - min(Gap.LARGE, box.w / 5)
        if self._label and self._is_short_of_room(canvas, room):
            # The icon gives up its place to the words, which may then take more lines.
            inside = Box(box.x + Gap.SMALL, box.y, box.w - 2 * Gap.SMALL, box.h)
            self._bare_label(TextStyle(SMALLEST_TEXT, ink)).draw(ui, inside)
            return
        label = self._label_within(room)
        left = box.cx - (min(room, canvas.width(label, size)) + self._lead) / 2
        if self._icon:
            canvas.icon(self._icon, left + self._icon_room / 2, box.cy, size + 1, ink)
        canvas.text(label, left + self._lead, box.cy, size, room, ink)

    def _is_short_of_room(self, canvas: Canvas, room: float) -> bool:
        return squeezed(canvas, self._label, room)

    def _bare_label(self, style: TextStyle) -> Widget:
        return Text(self._label, style, 0.5)

    def _label_within(self, room: float) -> str:
        """Return the words to draw. The canvas squeezes them if they are wider than `room`."""
        return self._label


class PlateButton(Wrapper):
    """A button whose face is any other widget."""

    def __init__(
        self,
        name: str,
        press: Press,
        face: Widget,
        *,
        lit: bool = False,
        padding: float = Gap.MEDIUM,
        careful: bool = False,
    ) -> None:
        """If it is `careful`, a first tap only gives it the focus."""
        super().__init__(Margin(face, padding))
        self._name, self._press, self._lit, self._careful = name, press, lit, careful

    def draw(self, ui: Ui, box: Box) -> None:
        draw_plate(ui, self._name, Control(box, self._press, careful=self._careful), lit=self._lit)
        self.child.draw(ui, box)


def button_width(label: str, style: ButtonStyle = BUTTON) -> float:
    """Estimate the room that a button needs, for choosing how many fit side by side."""
    return lettering.width(label) * style.text_size + 2 * Gap.LARGE


def back_button(press: Press) -> Widget:
    return Sized(Button("back", say("button.back"), press, "left"), width=Width.BUTTON)
