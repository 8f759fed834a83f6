"""Builds the panel on the right under the felt, which tells the latest events."""

from collections.abc import Iterator, Sequence

from components.events import Event
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import SMALLEST_TEXT
from game.desktop.render.colours import CREAM, FADED
from game.desktop.render.text_fitting import centred
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Margin
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui, Widget
from game.session.table.narration import news_of
from resources.words import say


def log_panel(events: Sequence[Event], stage: TableStage, names: Sequence[str]) -> Widget:
    lines = Margin(_LogLines(events, stage, names), across=12, top=10, bottom=Gap.TINY)
    return Panel(lines, padding=Gap.NONE)


class _LogLines(Widget):
    """Tells as many events as fit, in the order that they happened. The newest is brightest."""

    def __init__(self, events: Sequence[Event], stage: TableStage, names: Sequence[str]) -> None:
        self._events, self._stage, self._names = events, stage, names

    def draw(self, ui: Ui, box: Box) -> None:
        fitting: list[tuple[str, float]] = []  # each line with its height, from the newest
        room = box.h
        for line in self._lines():
            height = ui.canvas.height(line, box.w, SMALLEST_TEXT)
            if height > room:
                if not fitting:  # even the newest is too long, so it is cut short
                    centred(ui.canvas, line, box, SMALLEST_TEXT)
                break
            fitting.append((line, height + 1))
            room -= height + 1
        y = box.y
        for age, (line, taken) in reversed(list(enumerate(fitting))):
            colour = FADED if age else CREAM
            ui.canvas.paragraph(line, Box(box.x, y, box.w, taken), SMALLEST_TEXT, colour)
            y += taken

    def _lines(self) -> Iterator[str]:
        """Put events into words only as they are needed, since few of them fit."""
        if not self._events:
            yield say("log.empty")
        for event in reversed(self._events):
            if line := news_of(event, self._stage.game, self._stage.view, self._names):
                yield line
