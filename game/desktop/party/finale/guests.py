"""Draws the people at the finale."""

from components.lobby import Person
from game.desktop.figures.portraits import portrait
from game.desktop.render.canvas import Canvas
from game.rounds.feats import Feats


def draw_guest(
    canvas: Canvas, guest: Feats, x: float, y: float, size: float, time: float, *, cheering: bool
) -> None:
    """Draw someone as they have looked all evening."""
    person = Person(guest.name, guest.badge, bot=guest.bot, silhouette=guest.silhouette)
    portrait(canvas, person, x, y, size, time, "cheer" if cheering else "")
