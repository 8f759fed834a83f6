"""Players' badges and gangs' mushrooms, drawn off the field."""

import math
from functools import cache

from components.lobby import Person
from game.desktop.render.canvas import Canvas
from resources import art

FEET = 0.4  # below a mushroom's anchor, in tiles


def figure(role: str | None, face: str = "calm") -> str:
    """The layers of a mushroom. With no role it is only a cap in the moss."""
    if role is None or ":" not in role:
        return _figure(role, face)
    body = role if art.exists(role) else "mushroom/body-plain"
    hat = f" + {role}-hat" * art.exists(f"{role}-hat")
    return f"{body} + mushroom/face-{face} + mushroom/cap{hat}"


@cache
def _figure(role: str | None, face: str) -> str:
    if role is None:
        return "mushroom/sunk"
    body = f"body-{role}" if art.exists(f"mushroom/body-{role}") else "body-plain"
    layers = (f"mushroom/{name}" for name in (body, f"face-{face}", "cap", f"hat-{role}"))
    return " + ".join(layer for layer in layers if art.exists(layer))


def idle_face(time: float, phase: float) -> str:
    return "blink" if (time + phase * 1.7) % 4.3 > 4.17 else "calm"


def standing(
    canvas: Canvas, layers: str, x: float, y: float, size: float, colour: int, beat: float
) -> None:
    """A figure that breathes with its feet still."""
    stretch = 1 + 0.025 * math.sin(beat)
    canvas.art(layers, x, y + (1 - stretch) * FEET * size, size, colour, sx=2 - stretch, sy=stretch)


def portrait(
    canvas: Canvas, person: Person, x: float, y: float, size: float, time: float, mood: str = ""
) -> None:
    """A badge, calm or with the mood `cheer` or `gasp`."""
    name = "bot" if person.bot else "silhouette" if person.badge is None else person.badge
    layers = f"badge/{name}{mood and '-'}{mood}" + f" + badge/lamps-{person.bot}" * bool(person.bot)
    phase = sum(map(ord, person.name))
    if mood == "cheer":
        y -= abs(math.sin(time * 8 + phase)) * size * 0.13
    standing(canvas, layers, x, y, size, 0, time * 2 + phase)


def gang_mark(canvas: Canvas, colour: int, x: float, y: float, size: float) -> None:
    canvas.art("ui/mark", x, y, size, colour)
