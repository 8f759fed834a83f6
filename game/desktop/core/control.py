"""A place on the screen that can take the focus and be pressed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.desktop.render.boxes import Box
from resources.controls import Intent, Jump


class Scroller(Protocol):
    """A list that shows only some of its rows, or a book that shows one of its pages."""

    bar: Box | None  # where its scroll bar can be dragged, if it has one

    def scroll(self, rows: int) -> None: ...

    def jump(self, jump: Jump) -> None: ...

    def end_row(self, *, last: bool) -> list[str]:
        """Name the controls in the first or the last row on screen."""

    def drag_bar_to(self, y: float) -> None: ...

    def reveal_next(self, name: str, direction: Intent) -> bool:
        """Scroll if an arrow leads from this control to a hidden row. Returns whether it did."""

    def nearest_row(self, name: str) -> list[str]:
        """If a control has just scrolled out of sight, name those in the nearest row on screen."""


@dataclass(frozen=True, slots=True)
class Control:
    box: Box
    press: Callable[[], object]
    nudge: Callable[[Intent], bool] | None = None  # True if it used the direction itself
    point: Callable[[float, float], bool] | None = None  # True if a tap there may press it
    careful: bool = False  # a tap only presses it once it has the focus, and so a preview
    scroller: Scroller | None = None  # the list that it is in
    is_prompt: bool = False  # it is in the bar along the bottom, where a hasty press does no harm
    purpose: str = ""  # it tells apart two controls that take turns under one name
