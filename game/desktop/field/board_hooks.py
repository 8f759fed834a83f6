"""The callbacks through which a board reaches the screen that it is on."""

from collections.abc import Callable
from dataclasses import dataclass

from game.formats.settings import Settings


@dataclass(frozen=True, slots=True)
class BoardHooks:
    """A board gets these, and never its scene or the app."""

    settings: Callable[[], Settings]
    play_sound: Callable[[str], None]
    request_redraw: Callable[[], None]
    focus: Callable[[], str]  # names the focused control
    set_focus: Callable[[str], None]
