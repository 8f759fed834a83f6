"""Shows a Shroom in Build-a-Shroom, as a figure on a button or on its whole card."""

from components.table.pieces import Shroom
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.ui.widget import Ui, Widget

_FIGURE_SHARE = 0.8  # of the box, which leaves room for horns and wings


class StillShroom(Widget):
    """Draws a Shroom standing still, as large as its box allows."""

    def __init__(self, shroom: Shroom) -> None:
        self._shroom = shroom

    def draw(self, ui: Ui, box: Box) -> None:
        size = round(min(box.w, box.h) * _FIGURE_SHARE)
        y = box.cy + size // 9  # a figure's anchor is below its middle
        draw_shroom(ui.canvas, self._shroom, Spot(box.cx, y, size), None)
