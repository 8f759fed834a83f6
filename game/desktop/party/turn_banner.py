"""The banner that names the next player, and then clears the field for all to see."""

from components.lobby import Person
from game.desktop.core.app import App
from game.desktop.core.tweens import ease_in, overshoot
from game.desktop.figures.portraits import gang_mark, portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, PANEL, blend, gang_colour
from resources.words import say

BANNER_SECONDS, IN_SECONDS, OUT_SECONDS = 2.0, 0.25, 0.35


def turn_banner(canvas: Canvas, field: Box, person: Person, age: float, app: App) -> None:
    if age >= BANNER_SECONDS:
        return
    arrived = overshoot(min(1, age / IN_SECONDS))
    gone = ease_in(max(0, 1 - (BANNER_SECONDS - age) / OUT_SECONDS))
    slide = 0 if app.settings.reduced_motion else 300 * gone - 40 * (1 - arrived)
    box, colour = Box.around(field.cx, field.cy + slide, 520, 128), gang_colour(person.colour)
    canvas.layer()
    canvas.cover(box)
    canvas.opacity = min(arrived, 1 - gone)
    canvas.art("fx/glow", box.cx, box.cy, 200, sx=4, sy=1.6, tint=colour, alpha=0.5, glow=True)
    canvas.panel(box, blend(PANEL, colour, 0.16), colour, radius=30, line=4)
    portrait(canvas, person, box.x + 74, box.cy + 6, 96, app.time)
    gang_mark(canvas, person.colour, box.x + 110, box.y + 96, 34)
    canvas.text(person.name, box.x + 148, box.y + 46, 44, 346)
    canvas.text(say("field.herald"), box.x + 148, box.y + 94, 20, 346, FADED)
    canvas.opacity = 1
