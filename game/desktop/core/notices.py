"""The message that floats over every scene for a few seconds."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from game.desktop.core.control import Control
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD

SHORT_SECONDS, LONG_SECONDS = 4, 10
WIDEST, WIDEST_AS_A_STRIP, TEXT_SIZE = 680, 1200, 18
_PROMPT_WEIGHT = 0.01  # on a full screen, the prompts along the foot are missed least
_STEP = 6  # between the heights that are tried
TOP, PADDING_ACROSS, PADDING_DOWN = 10, 22, 12


class Notices:
    """Shows one notice at a time. A new one takes the place of the last."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.text = ""
        self._seconds_left = 0.0
        self._changed = changed

    def show(self, text: str, seconds: float = SHORT_SECONDS) -> None:
        self.text, self._seconds_left = text, seconds
        self._changed()

    def warn(self, text: str) -> None:
        """Show something that needs longer to read."""
        self.show(text, LONG_SECONDS)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.text = ""

    def draw(self, canvas: Canvas, controls: Iterable[Control] = ()) -> None:
        """Draw the notice where it hides the least of the `controls`, and at the top if it can."""
        if not self.text:
            return
        # A control as large as the field or the table is the scene itself, and cannot be avoided.
        small = tuple(
            (it.box, _PROMPT_WEIGHT if it.is_prompt else 1)
            for it in controls
            if it.box.w * it.box.h < PAGE.w * PAGE.h / 4
        )
        sizes = tuple(self._size(canvas, widest) for widest in (WIDEST, WIDEST_AS_A_STRIP))
        panel = _clearest_place(sizes, small)
        words = Box(
            panel.x + PADDING_ACROSS, panel.y + PADDING_DOWN, panel.w - 2 * PADDING_ACROSS, panel.h
        )
        canvas.layer()
        canvas.cover(panel)
        canvas.panel(panel, edge=GOLD)
        canvas.paragraph(self.text, words, TEXT_SIZE, align=0.5)

    def _size(self, canvas: Canvas, widest: float) -> tuple[float, float]:
        width = min(widest, round(canvas.width(self.text, TEXT_SIZE)) + 4)
        height = canvas.height(self.text, width, TEXT_SIZE)
        return width + 2 * PADDING_ACROSS, height + 2 * PADDING_DOWN


@lru_cache(maxsize=8)  # the controls seldom move while a notice is up
def _clearest_place(
    sizes: tuple[tuple[float, float], ...], controls: tuple[tuple[Box, float], ...]
) -> Box:
    """Try the top of the page, then its foot, and then each height in between."""
    shapes = [Box(PAGE.cx - width / 2, TOP, width, height) for width, height in sizes]
    places = [*shapes, *(it._replace(y=max(TOP, PAGE.h - it.h)) for it in shapes)]
    for shape in shapes:
        places += (shape._replace(y=y) for y in range(TOP, round(PAGE.h - shape.h), _STEP))
    return min(
        places, key=lambda place: sum(_hidden(place, it) * weight for it, weight in controls)
    )


def _hidden(notice: Box, control: Box) -> float:
    """Measure the share of a control that a notice lies over."""
    across = min(notice.right, control.right) - max(notice.x, control.x)
    down = min(notice.bottom, control.bottom) - max(notice.y, control.y)
    return across * down / (control.w * control.h) if across > 0 and down > 0 else 0
