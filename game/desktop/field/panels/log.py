"""The panel beside the field that tells what has happened."""

from collections.abc import Iterable, Sequence

from components.lobby import Person
from components.mods import Mods
from components.views import Story
from game.desktop.figures.portraits import gang_mark
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, FADED, GOLD, WELL
from game.desktop.ui.widget import Ui, Widget
from game.rounds.narration import Line, narrate
from resources.words import say

_TITLE_HEIGHT, _TEXT_SIZE = 46, 16


def log_lines(stories: Iterable[Story], names: Sequence[str], mods: Mods) -> list[Line]:
    return [line for story in stories for line in narrate(story, names, mods)]


class LogPanel(Widget):
    """Shows as many of the latest lines as fit, with the newest at the top."""

    share = 1

    def __init__(self, lines: Sequence[Line], seats: Sequence[Person]) -> None:
        self._lines, self._seats = lines, seats

    def draw(self, ui: Ui, box: Box) -> None:
        canvas = ui.canvas
        canvas.panel(box)
        canvas.text(say("log.title"), box.x + 16, box.y + 25, 20, box.w - 32)
        y, width = box.y + _TITLE_HEIGHT, box.w - 52
        for age, line in enumerate(self._lines[::-1] or [Line(None, say("log.empty"))]):
            height = canvas.height(line.text, width, _TEXT_SIZE)
            if y + height > box.bottom - 6:
                return
            tint = FADED if age else CREAM
            if line.grave:
                tint = GOLD
                canvas.panel(Box(box.x + 6, y - 2, box.w - 12, height + 4), WELL, WELL, radius=8)
            if line.gang is not None:
                gang_mark(canvas, self._seats[line.gang].colour, box.x + 24, y + 12, 22)
            words = Box(box.x + 42, y, width, height + 1)
            y = canvas.paragraph(line.text, words, _TEXT_SIZE, tint) + 8
