"""The two panels of words beside the field: what is under the cursor, and what happened."""

from collections.abc import Iterable, Sequence

from components.lobby import Person
from game.desktop.figures.portraits import gang_mark
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas, depth, fit
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD, WELL
from game.desktop.render.text_fitting import clipped
from game.rounds.narration import Line
from game.rounds.notes import Note
from resources.words import say

TITLE = 30


def notes_panel(canvas: Canvas, box: Box, notes: Iterable[Note]) -> None:
    """The first note is always shown, and the others as far as there is room."""
    canvas.panel(box)
    x, y, width, bottom = box.x + 14, box.y + 12, box.w - 26, box.bottom - 8
    for number, note in enumerate(notes):
        room = Box(x, y + TITLE, width, bottom - y - TITLE)
        size, lines = fit(note.body, room.w, room.h, canvas.sized(16 if box.w < 300 else 18))
        if number and depth(lines, size) > room.h:
            return
        if number:
            canvas.panel(Box(x, y - 6, width, 2), None, EDGE, radius=1, line=1)
        canvas.text(
            clipped(note.title, width * 1.1), x, y + 14, 19, width, GOLD if note.urgent else CREAM
        )
        y = canvas.paragraph(note.body, room, 16 if box.w < 300 else 18, FADED) + 14


def log_panel(canvas: Canvas, box: Box, lines: Sequence[Line], seats: Sequence[Person]) -> None:
    """The newest line is at the top."""
    canvas.panel(box)
    canvas.text(say("log.title"), box.x + 16, box.y + 25, 20, box.w - 32)
    y, width = box.y + 46, box.w - 52
    for line in lines[::-1] or [Line(None, say("log.empty"))]:
        height = canvas.height(line.text, width, 16)
        if y + height > box.bottom - 6:
            return
        if line.grave:
            canvas.panel(Box(box.x + 6, y - 2, box.w - 12, height + 4), WELL, WELL, radius=8)
        if line.gang is not None:
            gang_mark(canvas, seats[line.gang].colour, box.x + 24, y + 12, 22)
        tint = GOLD if line.grave else CREAM if y == box.y + 46 else FADED
        y = canvas.paragraph(line.text, Box(box.x + 42, y, width, height + 1), 16, tint) + 8
