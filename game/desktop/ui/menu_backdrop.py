"""The backdrop and heading of a page that opens from the title screen."""

from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD
from game.desktop.render.drifting_spores import drifting_spores


def menu_backdrop(canvas: Canvas, title: str, about: str, time: float) -> None:
    canvas.backdrop = "scene/glade"
    drifting_spores(canvas, PAGE, time, 24)
    canvas.layer()
    canvas.text(title, 640, 62, 50, 740, GOLD, align=0.5)
    canvas.text(about, 640, 120, 21, 750, align=0.5)
