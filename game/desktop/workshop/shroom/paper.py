"""Draws the sheet of paper that a Shroom stands on while it is painted, or its parts are moved."""

from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK
from resources.shroom_paint import LEFT, TOP, UNITS

PAPER = (208, 222, 204)


def draw_paper(canvas: Canvas, box: Box) -> tuple[Box, Spot]:
    """Draw the largest square that fits. Returns it, and the spot on it for a Shroom."""
    side = min(box.w, box.h)
    paper, unit = Box.around(box.cx, box.cy, side, side), side / UNITS
    canvas.panel(paper.inset(-5), PAPER, BARK, radius=8, line=4)
    return paper, Spot(paper.x - LEFT * unit, paper.y - TOP * unit, 100 * unit)
