"""Draws the paper that a Shroom is painted on, and the brush tips and pots that go with it."""

from components.table.pieces import Shroom
from game.desktop.core.control import Control
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, GOLD, WHITE, Colour
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.widget import Ui, Widget
from game.desktop.workshop.shroom.painter import Painter
from game.desktop.workshop.shroom.paper import draw_paper
from resources import shroom_paint as paint

PAINT_CONTROL = "easel"  # the paper's name among the scene's controls
_BLACK = 1  # its place in the palette
_POT_SIZE, _POT_RIM = 46, 5


def paint_colour(index: int) -> Colour:
    red, green, blue = bytes.fromhex(paint.PALETTE[index][1:])
    return red, green, blue


class PaintArea(SquarePicture):
    """Shows a Shroom on paper with the stroke being drawn, and passes input on to the painter."""

    def __init__(self, shroom: Shroom, painter: Painter) -> None:
        super().__init__(paint.SIDE)
        self._shroom, self._painter = shroom, painter

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, painter = ui.canvas, self._painter
        paper, spot = draw_paper(canvas, box)
        painter.place_paper(paper)
        draw_shroom(canvas, self._shroom, spot, None)
        canvas.layer()
        self._draw_stroke(canvas, paper)
        canvas.layer()
        if painter.mirror:
            fold = Box.around(paper.cx, paper.cy, 2, paper.h)
            canvas.panel(fold, None, BARK, radius=1, line=1, alpha=0.3)
        steer = painter.steer if painter.steering else None
        if ui.add(PAINT_CONTROL, Control(paper, painter.press, steer, painter.point)):
            focus_ring(canvas, paper.inset(-4), ui.time, 6)
            self._draw_pen(canvas, paper)

    def _draw_stroke(self, canvas: Canvas, paper: Box) -> None:
        """Until the pen is lifted, a stroke is only shown, as a row of dabs."""
        painter, scale = self._painter, paper.w / paint.SIDE
        tint, alpha = (
            (WHITE, 0.5) if painter.tool == "eraser" else (paint_colour(painter.colour), 1)
        )
        size = painter.width * scale
        for line in painter.with_mirror_image(painter.line):
            for across, down in line:
                x, y = paper.x + across * scale, paper.y + down * scale
                canvas.art("ui/dab", x, y, size, tint=tint, alpha=alpha)

    def _draw_pen(self, canvas: Canvas, paper: Box) -> None:
        painter, scale = self._painter, paper.w / paint.SIDE
        (across, down), size = painter.pen, painter.width + 10
        ring = Box.around(paper.x + across * scale, paper.y + down * scale, size, size)
        canvas.panel(ring.inset(-2), None, BARK, radius=size / 2 + 2, line=6)
        canvas.panel(ring, None, GOLD if painter.line else WHITE, radius=size / 2, line=2)


class BrushTip(SquarePicture):
    """Draws a dot as wide as a brush."""

    def __init__(self, width: int, colour: Colour) -> None:
        super().__init__(width)
        self._colour = colour

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.art("ui/dab", box.cx, box.cy, self.size, tint=self._colour)


class PaintPot(Widget):
    """Draws one colour of the palette, in a rim that sets it off."""

    def __init__(self, index: int) -> None:
        self._index = index

    def draw(self, ui: Ui, box: Box) -> None:
        rim = CREAM if self._index == _BLACK else BARK
        ui.canvas.art("ui/dab", box.cx, box.cy, _POT_SIZE, tint=rim)
        ui.canvas.art(
            "ui/dab", box.cx, box.cy, _POT_SIZE - _POT_RIM, tint=paint_colour(self._index)
        )
