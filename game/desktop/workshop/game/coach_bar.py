"""Shows the guide's advice along the foot of the screen, and an arrow at the next press."""

import math

from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, GLOW, NIGHT
from game.desktop.ui.containers import Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BUTTON_RADIUS, LEAD, SMALL_TEXT, Gap, PictureSize
from game.desktop.ui.widget import Ui, Widget
from game.workshop.guide import Advice
from levels.shroomiez import shroomiez

COACH_AREA = Box(24, 750, 1232, 44)
_COACH = "owl"
_RING_GAP, _RING_LINE = 7, 5
_ARROW, _BOB = 44, 6


def coach_bar(advice: Advice, button: Widget) -> Widget:
    words = Row(
        Expand(Text(advice.text, LEAD.in_colour(BARK))),
        Text(advice.progress, SMALL_TEXT.in_colour(BARK)),
    )
    bubble = Panel(Margin(words, across=Gap.MEDIUM), CREAM, BARK, padding=Gap.NONE)
    return Row(_Coach(PictureSize.BADGE), Expand(bubble), button, gap=Gap.BETWEEN_ROWS)


def point_at(canvas: Canvas, box: Box, time: float) -> None:
    """Ring a control, and bob an arrow at its corner, where it hides the fewest words."""
    canvas.layer()
    ring, radius = box.inset(-_RING_GAP), BUTTON_RADIUS + _RING_GAP
    canvas.panel(ring, None, GLOW, radius=min(radius, ring.h / 2), line=_RING_LINE)
    reach = _ARROW / 2 + _BOB * (1 + math.sin(time * 6))
    above = ring.y > 2 * _ARROW
    x = min(max(box.cx, box.right - _ARROW), PAGE.right - _ARROW)
    y = ring.y - reach if above else ring.bottom + reach
    canvas.panel(Box.around(round(x), y, _ARROW, _ARROW), GLOW, NIGHT, radius=_ARROW / 2, line=3)
    canvas.icon("down" if above else "up", x, y, PictureSize.ICON, NIGHT)


class _Coach(SquarePicture):
    """Shows the Shroom that is speaking."""

    def draw(self, ui: Ui, box: Box) -> None:
        coach = next(shroom for shroom in shroomiez() if shroom.creature == _COACH)
        draw_shroom(ui.canvas, coach, Spot(box.cx, box.cy - Gap.TINY, self.size), ui.time)
