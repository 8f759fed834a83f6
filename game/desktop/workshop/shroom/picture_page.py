"""The Picture page of Build-a-Shroom has three tabs: to mix parts, to move them, and to paint."""

from collections.abc import Callable
from dataclasses import replace

from components.table.pieces import Shroom
from game.desktop.ui.tabs import tabs
from game.desktop.ui.theme import BUTTON
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.move_tab import move_tab
from game.desktop.workshop.shroom.mover import Mover
from game.desktop.workshop.shroom.paint_area import PAINT_CONTROL
from game.desktop.workshop.shroom.paint_tab import paint_tab
from game.desktop.workshop.shroom.painter import Painter
from game.desktop.workshop.shroom.parts_tab import PartsTab
from game.storage.undo_history import UndoHistory
from game.workshop.inventing import unadorned
from resources.words import say

MODES = ("parts", "move", "paint")


class PicturePage:
    """Builds whichever tab is open, and remembers that as its `mode`."""

    def __init__(
        self,
        history: UndoHistory[Shroom],
        painter: Painter,
        mover: Mover,
        focus_on: Callable[[str], object],
    ) -> None:
        self._history, self.painter, self._focus_on = history, painter, focus_on
        self._mover = mover
        self._parts = PartsTab(history, self._start_blank)
        self.mode = "parts"

    def layout(self) -> Widget:
        labels = {mode: say(f"shroom.{mode}") for mode in MODES}
        mode_tabs = tabs(labels, self.mode, self._turn_to, style=BUTTON)
        if self.mode == "parts":
            return self._parts.layout(mode_tabs)
        if self.mode == "move":
            return move_tab(mode_tabs, self._history, self._mover)
        return paint_tab(mode_tabs, self._history, self.painter)

    def _turn_to(self, mode: str) -> None:
        self.mode = mode

    def _start_blank(self) -> None:
        self._history.change(replace(unadorned(self._history.now), parts=()))
        self.mode = "paint"
        self._focus_on(PAINT_CONTROL)
