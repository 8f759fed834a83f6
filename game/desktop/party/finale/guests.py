"""Draws the people at the finale."""

import math

from components.lobby import SEATS, Person
from game.desktop.figures.portraits import figure, portrait, standing
from game.desktop.render.canvas import Canvas
from game.rounds.feats import Feats

_ROLES = ("stumpling", "leader")  # a trapper's hat would be in the way of a crown


def draw_guest(
    canvas: Canvas, guest: Feats, x: float, y: float, size: float, time: float, *, cheering: bool
) -> None:
    """Draw someone's badge. Nobody is a shadow tonight, so those with none get a mushroom."""
    if guest.bot or guest.badge is not None:
        person = Person(guest.name, guest.badge, bot=guest.bot)
        portrait(canvas, person, x, y, size, time, "cheer" if cheering else "")
        return
    looks = sum(map(ord, guest.name))  # the same name always looks the same
    layers = figure(_ROLES[looks // SEATS % len(_ROLES)], "happy" if cheering else "calm")
    y -= abs(math.sin(time * 8 + looks)) * size * 0.13 * cheering
    standing(canvas, layers, x, y, size, looks % SEATS, time * 2 + looks)
