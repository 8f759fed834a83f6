"""The disc that stands for each verdict. Each has its own icon, so colour never stands alone."""

from game.bots.field.judging import MoveVerdict
from game.desktop.field.drawing.markers import pip
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, BARK, CREAM, FADED, GLOW, GOLD, VIOLET, Colour
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.widget import Ui

_LOOKS: dict[MoveVerdict | None, tuple[str, Colour]] = {
    MoveVerdict.BEST: ("star", GLOW),
    MoveVerdict.GOOD: ("check", CREAM),
    MoveVerdict.MISTAKE: ("question", GOLD),
    MoveVerdict.BLUNDER: ("warning", ALARM),
    MoveVerdict.UNLUCKY: ("dice", VIOLET),
    None: ("clock", FADED),
}


def verdict_colour(verdict: MoveVerdict | None) -> Colour:
    return _LOOKS[verdict][1]


def draw_verdict(
    canvas: Canvas, verdict: MoveVerdict | None, x: float, y: float, side: float
) -> None:
    icon, colour = _LOOKS[verdict]
    pip(canvas, icon, x, y, side, colour, BARK)


class VerdictMark(SquarePicture):
    """Shows a verdict's disc, or a clock for a move that has none yet."""

    def __init__(self, verdict: MoveVerdict | None, size: float) -> None:
        super().__init__(size)
        self._verdict = verdict

    def draw(self, ui: Ui, box: Box) -> None:
        draw_verdict(ui.canvas, self._verdict, box.cx, box.cy, self.size)
