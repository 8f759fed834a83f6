"""The balcony, where the people who are waiting for a seat lean on its rails."""

from collections.abc import Sequence

from components.lobby import Person
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD
from game.desktop.ui.theme import Gap, Width
from game.desktop.ui.widget import Ui, Widget
from resources.words import say

RAIL = 68  # the height of one person's place
HEAD = 40  # the height of the title


class Balcony(Widget):
    """Shows the queue on as many rails as fit in its box, with an optional `footer` under them."""

    def __init__(
        self,
        people: Sequence[Person],
        mood: str = "",
        *,
        rails: int = 4,
        footer: Widget | None = None,
    ) -> None:
        """It would like room for that many `rails`. `mood` may be `cheer` or `gasp`."""
        self._people, self._mood, self._rails, self._footer = people, mood, rails, footer

    def width(self, ui: Ui) -> float:
        return Width.SIDEBAR

    def height(self, ui: Ui, width: float) -> float:
        return HEAD + RAIL * self._rails + self._footer_height(ui, width) + Gap.LARGE

    def draw(self, ui: Ui, box: Box) -> None:
        footer_height = self._footer_height(ui, box.w)
        rails = max(1, int((box.h - HEAD - footer_height - Gap.SMALL) // RAIL))
        balcony(ui.canvas, box, rails, self._people, ui.time, self._mood)
        if self._footer is not None:
            inside = box.inset(Gap.MEDIUM)
            self._footer.draw(ui, inside._replace(y=inside.bottom - footer_height, h=footer_height))

    def _footer_height(self, ui: Ui, width: float) -> float:
        return self._footer.height(ui, width - 2 * Gap.MEDIUM) if self._footer else 0


def balcony(
    canvas: Canvas, box: Box, rails: int, people: Sequence[Person], time: float, mood: str = ""
) -> None:
    """Draw one person on each rail. Those who do not fit crowd on to the last."""
    canvas.panel(box)
    canvas.text(say("balcony.title"), box.x + 16, box.y + 27, 22, 104)
    waiting = say("balcony.waiting", count=len(people))
    canvas.text(waiting, box.right - 14, box.y + 28, 16, 108, FADED, align=1)
    for rail in range(rails):
        y = box.y + HEAD + RAIL * (rail + 1) - 22
        here = people[rail:] if rail == rails - 1 else people[rail : rail + 1]
        canvas.art("fx/glow", box.x + 66, y - 20, 120, tint=GOLD, alpha=0.2, glow=True)
        if len(here) == 1:
            canvas.text(str(rail + 1), box.x + 24, y - 20, 18, 26, FADED, align=0.5)
            portrait(canvas, here[0], box.x + 66, y - 14, 54, time, mood)
            canvas.text(here[0].name, box.x + 100, y - 20, 21, 138)
        elif here:
            for number, person in reversed(list(enumerate(here[:4]))):
                portrait(canvas, person, box.x + 34 + number * 27, y - 10, 44, time, mood)
            more = say("balcony.more", count=len(here))
            canvas.text(more, box.right - 12, y - 20, 18, 96, FADED, align=1)
        else:
            canvas.art("ui/lantern", box.x + 66, y - 19, 80)
        canvas.art("ui/rail", box.x + 6, y)
