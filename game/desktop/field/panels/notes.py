"""The panel beside the field that explains what is under the cursor."""

from collections.abc import Iterable

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import depth, fit
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.widget import Ui, Widget
from game.rounds.notes import Note

TITLE = 30  # the height of a note's title
_WIDE = 300  # a panel that is at least this wide has larger words


class NotesPanel(Widget):
    """Always shows the first note, and the others as far as there is room."""

    share = 1

    def __init__(self, notes: Iterable[Note]) -> None:
        self._notes = notes

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, text_size = ui.canvas, 18 if box.w >= _WIDE else 16
        canvas.panel(box)
        x, y, width, bottom = box.x + 14, box.y + 12, box.w - 26, box.bottom - 8
        for number, note in enumerate(self._notes):
            room = Box(x, y + TITLE, width, bottom - y - TITLE)
            if number:
                size, lines = fit(note.body, room.w, room.h, canvas.sized(text_size))
                if depth(lines, size) > room.h:
                    return
                canvas.panel(Box(x, y - 6, width, 2), None, EDGE, radius=1, line=1)
            title = clipped(note.title, width * 1.1)
            canvas.text(title, x, y + 14, 19, width, GOLD if note.urgent else CREAM)
            y = canvas.paragraph(note.body, room, text_size, FADED) + 14
