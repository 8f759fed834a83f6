"""The panel beside the field that explains what is under the cursor."""

from collections.abc import Iterable

from game.desktop.field.panels.snug_plate import draw_snug_plate
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import SMALLEST_TEXT, Canvas
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD
from game.desktop.render.text_fitting import centred, squeezed
from game.desktop.ui.widget import Ui, Widget
from game.rounds.notes import Note
from resources.line_breaks import sentence_ends

TITLE = 30  # the height of a note's title
_SECOND_LINE = 26  # what a title that wraps adds to that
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
            top = y + _title_height(canvas, note, width)
            room = Box(x, top, width, box.bottom - 8 - top)
            size, lines = canvas.fit(note.body, room, text_size)
            if placed and (canvas.depth(lines, size) > room.h or size < canvas.smallest):
                break
            placed.append((note, room))
            y = room.y + canvas.depth(lines, size) + 14
        if placed:
            draw_snug_plate(canvas, box, y - 4 - box.y)
        for number, (note, room) in enumerate(placed):
            if number:
                top = room.y - _title_height(canvas, note, width)
                canvas.panel(Box(x, top - 6, width, 2), None, EDGE, radius=1, line=1)
            _draw_note(canvas, note, room, text_size)


def _draw_note(canvas: Canvas, note: Note, body: Box, text_size: float) -> None:
    height, tint = _title_height(canvas, note, body.w), GOLD if note.urgent else CREAM
    title = Box(body.x, body.y - height, body.w, height - 2)
    if canvas.largest_text or squeezed(canvas, note.title, body.w):
        centred(canvas, note.title, title, 19, tint)
    else:
        canvas.text(note.title, body.x, title.cy, 19, body.w, tint)
    words = _whole_sentences(canvas, note, body) if canvas.largest_text else note.body
    canvas.paragraph(words, body, text_size, FADED)


def _title_height(canvas: Canvas, note: Note, width: float) -> float:
    return TITLE + _SECOND_LINE * squeezed(canvas, note.title, width)


def _whole_sentences(canvas: Canvas, note: Note, box: Box) -> str:
    """Leave out sentences until a note fits: its last, or its first if it ends with deaths."""
    text = note.body
    while True:
        size, lines = canvas.fit(text, box, SMALLEST_TEXT)
        ends = sentence_ends(text)
        if canvas.depth(lines, size) <= box.h or not ends:
            return text
        text = text[ends[0] :].lstrip() if note.ends_with_deaths else text[: ends[-1]]
