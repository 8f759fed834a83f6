"""The coach's panel beside a lesson or a puzzle."""

from components.lobby import Person
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, FADED, GLOW, GOLD, WELL
from game.session.lesson_coach import Verdict

FIELD = Box.around(896, 380, 716, 716)
BUTTONS = Box(24, 408, 468, 56)
NOTES = Box(8, 488, 500, 268)
_LOOKS = {Verdict.OPEN: (GOLD, ""), Verdict.RIGHT: (GLOW, "cheer"), Verdict.WRONG: (ALARM, "gasp")}


def coach_panel(
    canvas: Canvas, title: str, subtitle: str, words: str, task: str, verdict: Verdict, time: float
) -> None:
    tint, mood = _LOOKS[verdict]
    canvas.panel(Box(8, 4, 500, 476), edge=tint, radius=22, line=3)
    portrait(canvas, Person("", 2), 74, 78, 100, time, mood)
    canvas.text(title, 136, 52, 30, 356, GOLD)
    canvas.text(subtitle, 136, 92, 18, 356, FADED)
    canvas.paragraph(words, Box(32, 132, 454, 176), 22)
    canvas.panel(Box(24, 314, 468, 80), WELL, WELL)
    height = min(76, canvas.height(task, 440, 20))
    canvas.paragraph(task, Box(38, 354 - height / 2, 440, height + 1), 20, tint, align=0.5)
