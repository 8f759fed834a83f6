"""The seated players' cards, with the mover's on top."""

import math
from collections.abc import Callable, Sequence

from components.extras import GANG
from components.field import FULL_GANG, LEADER
from components.lobby import Person
from components.views import GangView, View
from game.desktop.figures.portraits import figure, gang_mark, portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import (
    ALARM,
    BLACK,
    CREAM,
    EDGE,
    FADED,
    GOLD,
    PANEL,
    WELL,
    WHITE,
    blend,
    gang_colour,
)
from game.desktop.render.text_fitting import clipped
from resources.art import exists
from resources.words import say

HURRY_SECONDS = 5
COLUMN = Box(8, 4, 248, 752)
TALL, SHORT, GAP = 172, 66, 8


def clock_face(
    canvas: Canvas, x: float, y: float, radius: float, clock: tuple[float, int] | None
) -> None:
    canvas.dial(x, y, radius, 1, EDGE)
    if clock is None:
        canvas.icon("clock", x, y, radius * 0.8, FADED)
        return
    left, limit = clock
    hurry = left <= HURRY_SECONDS
    canvas.dial(x, y, radius, left / limit, ALARM if hurry else GOLD)
    seconds = str(math.ceil(left))
    canvas.text(seconds, x, y, radius * 0.8, radius * 1.4, ALARM if hurry else CREAM, align=0.5)


def player_cards(
    canvas: Canvas,
    column: Box,
    view: View,
    seats: Sequence[Person],
    first: int,
    status: str,
    clock: tuple[float, int] | None,
    time: float,
) -> Box:
    """Returns what is left of the column."""
    box = column._replace(h=TALL)
    if held := _held(view, first):
        status = clipped(status, 150 - 42 * len(held))
    _mover_card(canvas, box, seats[first], view.gangs[first], status, clock, time)
    _holdings(canvas, view, first, seats[first].colour, box.x + 222, box.y + 63)
    for step in range(1, len(seats)):
        gang = (first + step) % len(seats)
        box = Box(box.x, box.bottom + GAP, box.w, SHORT)
        _card(canvas, box, seats[gang], view.gangs[gang], time, bool(_held(view, gang)))
        _holdings(canvas, view, gang, seats[gang].colour, box.x + 118, box.y + 48)
    return Box(box.x, box.bottom + GAP, box.w, column.bottom - box.bottom - GAP)


def _held(view: View, gang: int) -> list[tuple[str, str]]:
    """Mods' components on a gang that have art, each with its first number."""
    parts = (
        part for place, held in view.extras or () if place == (GANG, None, gang) for part in held
    )
    return [
        (
            kind,
            next((str(value) for key, value in values if type(value) is int and key != "gang"), ""),
        )
        for kind, values in parts
        if exists(kind)
    ][:2]


def _holdings(canvas: Canvas, view: View, gang: int, colour: int, right: float, y: float) -> None:
    for number, (kind, count) in enumerate(_held(view, gang)):
        x = right - 40 * number
        canvas.art(kind, x - 12, y, 22, colour)
        canvas.text(count if len(count) < 3 else "…", x + 8, y, 16, 20, GOLD, align=0.5)


def _mover_card(
    canvas: Canvas,
    box: Box,
    person: Person,
    gang: GangView,
    status: str,
    clock: tuple[float, int] | None,
    time: float,
) -> None:
    colour = gang_colour(person.colour)
    canvas.panel(box, blend(PANEL, colour, 0.13), colour, line=3)
    portrait(canvas, person, box.x + 44, box.y + 48, 66, time)
    gang_mark(canvas, person.colour, box.x + 68, box.y + 66, 25)
    canvas.text(person.name, box.x + 88, box.y + 32, 28, 150)
    canvas.text(status, box.x + 88, box.y + 63, 17, 150, FADED)
    clock_face(canvas, box.x + 47, box.y + 125, 31, clock)
    well = Box(box.x + 92, box.y + 112, 146, 50)
    canvas.text(say("card.reserve"), well.x + 2, box.y + 97, 16, 90, FADED)
    _crowns(canvas, gang, well.right - 12, box.y + 96)
    canvas.panel(well, WELL, WELL, radius=12)
    _reserve(canvas, gang, person.colour, well.x + 19, well.cy + 3, 36, 27)


def _card(
    canvas: Canvas, box: Box, person: Person, gang: GangView, time: float, laden: bool
) -> None:
    canvas.panel(box, edge=EDGE if gang.out else blend(EDGE, gang_colour(person.colour), 0.5))
    portrait(canvas, person, box.x + 32, box.cy + 2, 48, time, "gasp" if gang.out else "")
    gang_mark(canvas, person.colour, box.x + 50, box.y + 49, 21)
    canvas.text(person.name, box.x + 66, box.y + 21, 20, 126, FADED if gang.out else CREAM)
    note = say("card.out") if gang.out else say("card.wins", count=person.wins) * bool(person.wins)
    canvas.text(note * (gang.out or not laden), box.x + 66, box.y + 47, 16, 74, FADED)
    _crowns(canvas, gang, box.right - 19, box.y + 20)
    _reserve(canvas, gang, person.colour, box.right - 17, box.y + 48, 25, -20)


def _crowns(canvas: Canvas, gang: GangView, right: float, y: float) -> None:
    """One for each leader left."""
    most = max(gang.leaders, dict(FULL_GANG)[LEADER])
    for number in range(most):
        tint, alpha = (WHITE, 1) if number < gang.leaders else (BLACK, 0.5)
        canvas.art("ui/crown", right - 24 * (most - 1 - number), y, 28, tint=tint, alpha=alpha)


def _reserve(
    canvas: Canvas, gang: GangView, colour: int, x: float, y: float, size: float, step: float
) -> None:
    roles = [role for role, count in gang.reserve for _ in range(count)]
    step *= min(1, 4 / max(1, len(roles) - 1))
    for number, role in enumerate(roles if step > 0 else reversed(roles)):
        canvas.art(figure(role), x + number * step, y, size, colour)


class ClockTicker:
    """Sounds each of a clock's last seconds."""

    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._second = 0

    def listen(self, clock: tuple[float, int] | None) -> None:
        second = math.ceil(clock[0]) if clock else 0
        if second != self._second and 0 < second <= HURRY_SECONDS:
            self._sound("tick")
        self._second = second
