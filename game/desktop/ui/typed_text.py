"""Words that are being typed, with a caret after them."""

from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import DISPLAY, LEAD, Gap
from game.desktop.ui.widget import Ui, Widget

_BLINK_SECONDS, _LIT_SHARE = 1, 0.65


class TypedText(Widget):
    """Shows one large line, or else smaller lines that wrap."""

    def __init__(self, typed: str, *, wrap: bool = False) -> None:
        self._typed, self._wrap = typed, wrap

    def height(self, ui: Ui, width: float) -> float:
        return Text(self._typed, DISPLAY).height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        caret = "|" if ui.time % _BLINK_SECONDS < _LIT_SHARE or not ui.lively else ""
        if self._wrap:
            Paragraph(self._typed + caret, LEAD).draw(ui, box)
            return
        end = ui.canvas.text(self._typed, box.x, box.cy, DISPLAY.size, box.w - Gap.LARGE)
        ui.canvas.text(caret, box.x + end + Gap.TINY, box.cy, DISPLAY.size, Gap.LARGE, GOLD)
