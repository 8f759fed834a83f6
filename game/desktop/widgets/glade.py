"""The backdrop and heading of a page that opens from the title screen."""

from game.desktop.boxes import PAGE
from game.desktop.canvas import Canvas
from game.desktop.drift import drifting_spores
from game.desktop.theme import GOLD


def glade(canvas: Canvas, title: str, about: str, time: float) -> None:
    canvas.backdrop = "scene/glade"
    drifting_spores(canvas, PAGE, time, 24)
    canvas.layer()
    canvas.text(title, 640, 62, 50, 740, GOLD, align=0.5)
    canvas.text(about, 640, 120, 21, 750, align=0.5)
