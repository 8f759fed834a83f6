"""The queue, leaning on its rails."""

from collections.abc import Sequence

from components.lobby import Person
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD
from resources.words import say

RAIL = 68
HEAD = 40


def balcony(
    canvas: Canvas, box: Box, rails: int, people: Sequence[Person], time: float, mood: str = ""
) -> None:
    """A person to a rail. Those who do not fit crowd on to the last."""
    canvas.panel(box)
    canvas.text(say("balcony.title"), box.x + 16, box.y + 27, 22, 104)
    waiting = say("balcony.waiting", count=len(people))
    canvas.text(waiting, box.right - 14, box.y + 28, 16, 108, FADED, align=1)
    for rail in range(rails):
        y = box.y + HEAD + RAIL * (rail + 1) - 22
        here = people[rail:] if rail == rails - 1 else people[rail : rail + 1]
        canvas.art("fx/glow", box.x + 66, y - 20, 120, tint=GOLD, alpha=0.2, glow=True)
        if len(here) == 1:
            canvas.text(str(rail + 1), box.x + 24, y - 20, 18, 26, FADED, align=0.5)
            portrait(canvas, here[0], box.x + 66, y - 14, 54, time, mood)
            canvas.text(here[0].name, box.x + 100, y - 20, 21, 138)
        elif here:
            for number, person in reversed(list(enumerate(here[:4]))):
                portrait(canvas, person, box.x + 34 + number * 27, y - 10, 44, time, mood)
            more = say("balcony.more", count=len(here))
            canvas.text(more, box.right - 12, y - 20, 18, 96, FADED, align=1)
        else:
            canvas.art("ui/lantern", box.x + 66, y - 19, 80)
        canvas.art("ui/rail", box.x + 6, y)
