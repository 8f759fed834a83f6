"""The panel beside the field that explains what is under the cursor."""

from collections.abc import Iterable

from game.desktop.field.panels.snug_plate import draw_snug_plate
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas, depth, fit
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.widget import Ui, Widget
from game.rounds.notes import Note

TITLE = 30  # the height of a note's title
_WIDE = 300  # a panel that is at least this wide has larger words


class NotesPanel(Widget):
    """Always shows the first note, and the others as far as there is room.

    It covers no more of its box than the notes need, and with none it is not drawn.
    """

    share = 1

    def __init__(self, notes: Iterable[Note]) -> None:
        self._notes = notes

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, text_size = ui.canvas, 18 if box.w >= _WIDE else 16
        x, y, width = box.x + 14, box.y + 12, box.w - 26
        placed: list[tuple[Note, Box]] = []  # each with the box for its body
        for note in self._notes:
            room = Box(x, y + TITLE, width, box.bottom - 8 - y - TITLE)
            size, lines = fit(note.body, room.w, room.h, canvas.sized(text_size))
            if placed and depth(lines, size) > room.h:
                break
            placed.append((note, room))
            y = room.y + depth(lines, size) + 14
        if placed:
            draw_snug_plate(canvas, box, y - 4 - box.y)
        for number, (note, room) in enumerate(placed):
            if number:
                canvas.panel(Box(x, room.y - TITLE - 6, width, 2), None, EDGE, radius=1, line=1)
            _draw_note(canvas, note, room, text_size)


def _draw_note(canvas: Canvas, note: Note, body: Box, text_size: float) -> None:
    title = clipped(note.title, body.w * 1.1)
    canvas.text(title, body.x, body.y - TITLE + 14, 19, body.w, GOLD if note.urgent else CREAM)
    canvas.paragraph(note.body, body, text_size, FADED)
