"""Draws players' badges, and other figures that stand and breathe."""

import math

from components.lobby import Person
from game.desktop.render.canvas import Canvas
from resources.figure_layers import badge_layers

FEET = 0.4  # below a mushroom's anchor, in tiles


def idle_face(time: float, phase: float) -> str:
    """Name a resting face, which blinks now and then. `phase` keeps neighbours out of step."""
    return "blink" if (time + phase * 1.7) % 4.3 > 4.17 else "calm"


def standing(
    canvas: Canvas, layers: str, x: float, y: float, size: float, colour: int, beat: float
) -> None:
    """Draw a figure that breathes with its feet still. `beat` is the breath's angle in radians."""
    stretch = 1 + 0.025 * math.sin(beat)
    canvas.art(layers, x, y + (1 - stretch) * FEET * size, size, colour, sx=2 - stretch, sy=stretch)


def portrait(
    canvas: Canvas, person: Person, x: float, y: float, size: float, time: float, mood: str = ""
) -> None:
    """Draw a person's badge, calm or with the mood `cheer` or `gasp`."""
    phase = sum(map(ord, person.name))  # so that people move out of step
    if mood == "cheer":
        y -= abs(math.sin(time * 8 + phase)) * size * 0.13
    standing(canvas, badge_layers(person, mood), x, y, size, 0, time * 2 + phase)


def gang_mark(canvas: Canvas, colour: int, x: float, y: float, size: float) -> None:
    """Draw the shape that goes with a gang's colour, so that colour never stands alone."""
    canvas.art("ui/mark", x, y, size, colour)
