"""Shows the whole table as one widget."""

from collections.abc import Sequence

from components.events import Event
from components.lobby import Person
from game.desktop.render.boxes import Box
from game.desktop.tabletop.felt import NOBODY, Readiness, draw_felt
from game.desktop.tabletop.flying import draw_flying
from game.desktop.tabletop.log_panel import log_panel
from game.desktop.tabletop.piles_panel import piles_panel
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.widget import Ui, Widget


class Tabletop(Widget):
    """Draws the felt, the panels under it, and whatever is flying over them.

    It always fills the page, since cards fly between fixed spots on the felt and in the panels.
    """

    def __init__(
        self,
        stage: TableStage,
        players: Sequence[Person],
        events: Sequence[Event],
        tray: Widget,
        readiness: Readiness = NOBODY,
    ) -> None:
        """`events` go in the log."""
        self._stage, self._players, self._events = stage, players, events
        self._tray, self._readiness = tray, readiness

    def draw(self, ui: Ui, box: Box) -> None:
        stage, names = self._stage, [person.name for person in self._players]
        draw_felt(ui.canvas, stage, self._players, ui.time, self._readiness)
        if stage.layout.info:
            piles_panel(stage).draw(ui, stage.layout.info)
        log_panel(self._events, stage, names).draw(ui, stage.layout.log)
        self._tray.draw(ui, stage.layout.tray)
        draw_flying(ui.canvas, stage, ui.time)
