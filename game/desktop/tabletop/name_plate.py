"""Draws the plate at the head of a lane: who plays there, and how they stand."""

from collections.abc import Sequence

from components.lobby import Person
from game.desktop.figures.portraits import portrait
from game.desktop.figures.spots import Spot
from game.desktop.figures.table_pieces import draw_pawn
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, FADED, GLOW, GOLD, NIGHT, PANEL, blend
from game.desktop.render.text_fitting import centred, crowded, cut_line, wrapped
from resources.words import say

_TICK = 30  # the width of the badge on a player who is ready
_PAWN = 30
_MOODS = {"safe": "cheer", "out": "gasp", "last": "gasp"}


def draw_name_plate(
    canvas: Canvas,
    box: Box,
    person: Person,
    time: float,
    *,
    lit: bool,
    ready: bool = False,
    gains: Sequence[str] = (),
    fate: str = "",
    pawn: int | None = None,
) -> None:
    """The second line gives their `fate` if they are safe or out, and otherwise their `gains`."""
    if lit:
        canvas.panel(box, blend(PANEL, GOLD, 0.14), GOLD, line=3)
    elif ready:
        canvas.panel(box, blend(PANEL, GLOW, 0.14), GLOW, line=3)
        tick = Box(box.right - _TICK + 4, box.bottom - _TICK / 2, _TICK, _TICK)
        canvas.panel(tick, GLOW, NIGHT, radius=_TICK / 2)
        canvas.icon("check", tick.cx, tick.cy, _TICK * 0.55, NIGHT)
    else:
        canvas.panel(box)
    if pawn is not None:
        draw_pawn(canvas, pawn, Spot(box.right - _PAWN / 2 - 4, box.cy, 42))
        box = box._replace(w=box.w - _PAWN)
    x, width, ink = box.x + 55, box.w - 63, FADED if fate == "out" else CREAM
    if crowded(canvas, person.name, width):
        x, width = box.x + 10, box.w - 20
    else:
        portrait(canvas, person, box.x + 28, box.cy + 2, 44, time, _MOODS.get(fate, ""))
    line = say(f"felt.fate.{fate}") if fate else " · ".join(gains) or _about(person)
    line = say("table.ready") if ready else line
    if crowded(canvas, person.name, width):  # the name runs on into the second line
        both = f"{person.name} · {line}"
        words = person.name if wrapped(canvas, both, width)[2:] else both
        centred(canvas, words, Box(x, box.y, width, box.h), 16, ink)
        return
    lift = canvas.largest_text
    canvas.text(person.name, x, box.y + 18 - 2 * lift, 20, width, ink)
    cut_line(
        canvas,
        line,
        x,
        box.y + 42 - lift,
        16,
        width,
        GLOW if fate == "safe" else GOLD if gains else FADED,
    )


def _about(person: Person) -> str:
    return say(f"title.bot.{person.bot}") if person.bot else say("card.wins", count=person.wins)
