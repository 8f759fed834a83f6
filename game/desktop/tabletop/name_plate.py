"""Draws the plate at the head of a lane: who plays there, and how they stand."""

from components.lobby import Person
from components.table.views import SeatView
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, FADED, GLOW, GOLD, NIGHT, PANEL, blend
from game.desktop.render.text_fitting import centred, crowded, cut_line
from resources.words import say

_TICK = 30  # the width of the badge on a player who is ready


def draw_name_plate(
    canvas: Canvas,
    box: Box,
    person: Person,
    seat: SeatView,
    time: float,
    *,
    lit: bool,
    ready: bool = False,
    scoring: bool = False,
) -> None:
    """`scoring` says that somebody has points, so that a player with none is shown as such."""
    if lit:
        canvas.panel(box, blend(PANEL, GOLD, 0.14), GOLD, line=3)
    elif ready:
        canvas.panel(box, blend(PANEL, GLOW, 0.14), GLOW, line=3)
        tick = Box(box.right - _TICK + 4, box.bottom - _TICK / 2, _TICK, _TICK)
        canvas.panel(tick, GLOW, NIGHT, radius=_TICK / 2)
        canvas.icon("check", tick.cx, tick.cy, _TICK * 0.55, NIGHT)
    else:
        canvas.panel(box)
    x, width, ink = box.x + 55, box.w - 63, FADED if seat.out else CREAM
    if crowded(canvas, person.name, width):
        x, width = box.x + 10, box.w - 20
    else:
        portrait(canvas, person, box.x + 28, box.cy + 2, 44, time, "gasp" if seat.out else "")
    gains = list(seat.abilities)
    if seat.points or scoring:
        gains.insert(0, say("table.points", count=seat.points))
    line = say("table.out") if seat.out else " · ".join(gains) or _about(person)
    line = say("table.ready") if ready else line
    if crowded(canvas, person.name, width):  # the name runs on into the second line
        centred(canvas, f"{person.name} · {line}", Box(x, box.y, width, box.h), 16, ink)
        return
    lift = canvas.largest_text
    canvas.text(person.name, x, box.y + 18 - 2 * lift, 20, width, ink)
    cut_line(canvas, line, x, box.y + 42 - lift, 16, width, GOLD if gains else FADED)


def _about(person: Person) -> str:
    return say(f"title.bot.{person.bot}") if person.bot else say("card.wins", count=person.wins)
