"""The graph of one gang's winning chances, which is also the review's timeline."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.bots.field.judging import MoveVerdict
from game.desktop.core.control import Control
from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, CREAM, EDGE, WELL, gang_colour
from game.desktop.replay.verdict_marks import draw_verdict
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.widget import Ui, Widget
from resources.art import Cutout
from resources.controls import DIRECTIONS, Intent

GRAPH = "graph"  # the control's name
_INSET, _MARK, _MOST_POINTS = 15, 24, 500
_SNAP = 9  # a tap this near to a mark goes to its turn, since a long round's turns are very narrow


def hill(zoom: float, w: float, h: float, heights: tuple[float, ...], steps: int) -> Cutout:
    """Paint a white line over a faint fill, through the first of `steps` + 1 even points."""
    spots = [(w * n / steps, h * (1 - height)) for n, height in enumerate(heights)]
    line = "L".join(f"{x:.1f} {y:.1f}" for x, y in spots[:: 1 + len(spots) // _MOST_POINTS])
    line += f"L{spots[-1][0]:.1f} {spots[-1][1]:.1f}"
    body = (
        f'<path d="M{line}V{h}H0z" fill="#fff" opacity=".36"/><path d="M{line}" fill="none" '
        'stroke="#fff" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"/>'
    )
    return pictures.shape(zoom, f"-3 -3 {w + 6} {h + 6}", body)


class ChancesGraph(Widget):
    """Draws the chances that are known so far, with a mark on each mistake and a line at `turn`."""

    share = 1

    def __init__(
        self,
        chances: Sequence[float],
        even: float,
        colour: int,
        marks: Mapping[int, MoveVerdict],
        turn: int,
        length: int,
        seek: Callable[[int], object],
    ) -> None:
        """`chances` start before the first turn. A turn is drawn at the chance that it leaves."""
        self._chances, self._even, self._colour, self._marks = chances, even, colour, marks
        self._turn, self._length, self._seek = turn, length, seek
        self._pointed = turn  # where a press leads, unless the pointer picks another turn first

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, plot, chances = ui.canvas, box.inset(_INSET), self._chances
        canvas.panel(box, WELL, WELL, radius=12)
        even = Box.around(plot.cx, plot.bottom - plot.h * self._even, plot.w, 2)
        canvas.panel(even.rounded(), None, EDGE, radius=1, line=1)
        if len(chances) > 1:
            picture = (hill, (plot.w, plot.h, tuple(chances), self._length))
            canvas.put(picture, plot.x, plot.y, tint=gang_colour(self._colour, "light"))
        cursor = Box.around(self._place(plot, self._turn), box.cy, 5, box.h - 8)
        canvas.panel(cursor, CREAM, BARK, radius=2.5, line=1)
        for turn, verdict in self._marks.items():
            chance = chances[turn + 1] if turn + 1 < len(chances) else self._even
            y = plot.bottom - plot.h * chance
            draw_verdict(canvas, verdict, self._place(plot, turn), y, _MARK)
        if ui.add(GRAPH, Control(box, self._press, self._nudge, partial(self._point, plot))):
            focus_ring(canvas, box.inset(2), ui.time, 10)

    def _place(self, plot: Box, turn: int) -> float:
        return plot.x + plot.w * (turn + 1) / self._length

    def _press(self) -> None:
        self._seek(self._pointed)

    def _nudge(self, direction: Intent) -> bool:
        if step := DIRECTIONS[direction][0]:
            self._seek(self._turn + step)
        return bool(step)

    def _point(self, plot: Box, x: float, y: float) -> bool:
        near = [turn for turn in self._marks if abs(self._place(plot, turn) - x) <= _SNAP]
        under = round((x - plot.x) / plot.w * self._length) - 1
        self._pointed = min(near, key=lambda turn: abs(turn - under), default=under)
        return True
