"""The banner that names the next player, and then clears the field for all to see."""

from components.lobby import Person
from game.desktop.core.control import Control
from game.desktop.core.tweens import ease_in, overshoot
from game.desktop.figures.portraits import gang_mark, portrait
from game.desktop.render.boxes import Box
from game.desktop.render.colours import FADED, PANEL, blend, gang_colour
from game.desktop.render.text_fitting import line_or_lines
from game.desktop.ui.buttons import Press
from game.desktop.ui.widget import Ui, Widget
from resources.words import say

REVEAL = "reveal"  # the control's name
BANNER_SECONDS, IN_SECONDS, OUT_SECONDS = 2.0, 0.25, 0.35
_WIDTH, _HEIGHT = 520, 128


class TurnBanner(Widget):
    """Slides through the middle of its box. Then and later, a press in the box calls `reveal`.

    With nothing to `reveal`, it only says whose turn it is, and takes no press.
    """

    def __init__(
        self, person: Person, age: float, reveal: Press | None, *, reduced_motion: bool
    ) -> None:
        self._person, self._age, self._reveal = person, age, reveal
        self._reduced_motion = reduced_motion

    def draw(self, ui: Ui, box: Box) -> None:
        if self._reveal is not None:
            ui.add(REVEAL, Control(box, self._reveal))
        if self._age >= BANNER_SECONDS:
            return
        arrived = overshoot(min(1, self._age / IN_SECONDS))
        gone = ease_in(max(0, 1 - (BANNER_SECONDS - self._age) / OUT_SECONDS))
        slide = 0 if self._reduced_motion else 300 * gone - 40 * (1 - arrived)
        banner = Box.around(box.cx, box.cy + slide, _WIDTH, _HEIGHT)
        ui.canvas.layer()
        ui.canvas.cover(banner)
        ui.canvas.opacity = min(arrived, 1 - gone)
        self._draw_banner(ui, banner)
        ui.canvas.opacity = 1

    def _draw_banner(self, ui: Ui, box: Box) -> None:
        canvas, person, colour = ui.canvas, self._person, gang_colour(self._person.colour)
        canvas.art("fx/glow", box.cx, box.cy, 200, sx=4, sy=1.6, tint=colour, alpha=0.5, glow=True)
        canvas.panel(box, blend(PANEL, colour, 0.16), colour, radius=30, line=4)
        portrait(canvas, person, box.x + 74, box.cy + 6, 96, ui.time)
        gang_mark(canvas, person.colour, box.x + 110, box.y + 96, 34)
        canvas.text(person.name, box.x + 148, box.y + 44, 44, 346)
        words = say("secret.open_turn" if self._reveal is None else "field.your_turn")
        line_or_lines(canvas, words, Box(box.x + 148, box.y + 68, 346, 52), 20, FADED)
