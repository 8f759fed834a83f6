"""The face of a puzzle's button."""

from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, BLACK, CREAM, WHITE
from game.desktop.ui.widget import Ui, Widget

_HEIGHT = 88


class PuzzleBadge(Widget):
    """Shows a number or a weekday under a crown, which is dark until it has been won."""

    def __init__(self, label: int | str, *, solved: bool) -> None:
        self._label, self._solved = str(label), solved

    def height(self, ui: Ui, width: float) -> float:
        return _HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        tint, alpha, ink = (WHITE, 1, BARK) if self._solved else (BLACK, 0.35, CREAM)
        ui.canvas.art("ui/crown", box.cx, box.cy - 16, 46, tint=tint, alpha=alpha)
        ui.canvas.text(self._label, box.cx, box.cy + 22, 24, box.w, ink, align=0.5)
