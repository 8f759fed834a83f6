"""Draws players' badges, and names the layers of art that make up a gang's mushrooms."""

import math
from functools import cache

from components.lobby import Person
from game.desktop.render.canvas import Canvas
from resources import art

FEET = 0.4  # below a mushroom's anchor, in tiles


def figure(role: str | None, face: str = "calm") -> str:
    """Name the layers of a mushroom. With no role it is only a cap in the moss."""
    if role is None or ":" not in role:
        return _built_in_figure(role, face)
    # A mod's art comes and goes with the mod, so this is not cached.
    body = role if art.exists(role) else "mushroom/body-plain"
    hat = f" + {role}-hat" if art.exists(f"{role}-hat") else ""
    return f"{body} + mushroom/face-{face} + mushroom/cap{hat}"


@cache
def _built_in_figure(role: str | None, face: str) -> str:
    if role is None:
        return "mushroom/sunk"
    parts = (f"body-{role}", f"face-{face}", "cap", f"hat-{role}")
    layers = (f"mushroom/{part}" for part in parts)
    return " + ".join(layer for layer in layers if art.exists(layer))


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
    name = "bot" if person.bot else "moonlit" if person.badge is None else person.badge
    layers = f"badge/{name}-{mood}" if mood else f"badge/{name}"
    if person.bot:
        layers += f" + badge/lamps-{person.bot}"
    elif person.badge is None:
        layers += f" + badge/moonlit-cap-{person.silhouette_worn}"
    phase = sum(map(ord, person.name))  # so that people move out of step
    if mood == "cheer":
        y -= abs(math.sin(time * 8 + phase)) * size * 0.13
    standing(canvas, layers, x, y, size, 0, time * 2 + phase)


def gang_mark(canvas: Canvas, colour: int, x: float, y: float, size: float) -> None:
    """Draw the shape that goes with a gang's colour, so that colour never stands alone."""
    canvas.art("ui/mark", x, y, size, colour)
