"""The message that floats over the top of every scene for a few seconds."""

from collections.abc import Callable

from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD

SHORT_SECONDS, LONG_SECONDS = 4, 10
WIDEST, TEXT_SIZE = 680, 18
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

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        width = min(WIDEST, round(canvas.width(self.text, TEXT_SIZE)) + 4)
        height = canvas.height(self.text, width, TEXT_SIZE) + 2 * PADDING_DOWN
        words = Box(PAGE.cx - width / 2, TOP + PADDING_DOWN, width, height)
        panel = Box(words.x - PADDING_ACROSS, TOP, width + 2 * PADDING_ACROSS, height)
        canvas.layer()
        canvas.cover(panel)
        canvas.panel(panel, edge=GOLD)
        canvas.paragraph(self.text, words, TEXT_SIZE, align=0.5)
