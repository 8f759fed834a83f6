"""The backdrop and heading of a page that opens from the title screen."""

from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.drifting_spores import drifting_spores
from game.desktop.render.text_fitting import line_or_lines
from game.desktop.ui.theme import LEAD, TITLE, Width

HEADING_HEIGHT = 160
_TITLE_Y, _WIDEST = 62, 750
_ABOUT_Y, _ABOUT_HEIGHT = 120, 56
_SPORES = 24


def menu_backdrop(
    canvas: Canvas, title: str, about: str, time: float, *, sidebars: bool = False
) -> None:
    """With `sidebars`, the line about the page keeps between them even at the largest size."""
    canvas.backdrop = "scene/glade"
    drifting_spores(canvas, PAGE, time, _SPORES)
    canvas.layer()
    canvas.text(title, PAGE.cx, _TITLE_Y, TITLE.size, _WIDEST, TITLE.colour, align=0.5)
    widest = Width.WIDE if canvas.largest_text and not sidebars else _WIDEST
    room = Box.around(PAGE.cx, _ABOUT_Y, widest, _ABOUT_HEIGHT)
    line_or_lines(canvas, about, room, *LEAD, 0.5)
