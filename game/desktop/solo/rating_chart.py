"""A chart of a player's rating from game to game."""

import math
from collections.abc import Mapping, Sequence

from components.rivals import rival_person
from game.desktop.figures.portraits import portrait
from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import EDGE, FADED, GLOW, GOLD, WELL, Colour
from game.desktop.ui.widget import Ui, Widget
from resources.words import say

MOST_GAMES, FEWEST_GAMES = 100, 6  # across the chart
_MOST_DOTS = 40
_MARGIN, _SPARE = 14, 0.15  # in units of the page, and as a share of the range
_LEAST_RANGE, _LEAST_RANGE_WITH_RIVALS = 120, 560
_RIVALS_WIDTH, _AXIS_HEIGHT, _RIVAL_SIZE = 230, 30, 44


class RatingChart(Widget):
    """Draws the ratings as a glowing thread. Given `rivals`, it marks those that are in range."""

    def __init__(self, ratings: Sequence[int], rivals: Mapping[str, int] | None = None) -> None:
        self._ratings, self._rivals = ratings[-MOST_GAMES - 1 :], rivals or {}
        # The next two rivals up are kept in sight, as something to aim for.
        goal = sorted(it for it in self._rivals.values() if it > ratings[-1])[:2]
        low, high = min(self._ratings), max(*self._ratings, *goal, 0)
        least = _LEAST_RANGE_WITH_RIVALS if rivals else _LEAST_RANGE
        self._range = max(least, (high - low) * (1 + 2 * _SPARE))
        self._top = (high + low + self._range) / 2

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, well = ui.canvas, box
        if self._rivals:
            well = Box(box.x, box.y, box.w - _RIVALS_WIDTH, box.h - _AXIS_HEIGHT)
        canvas.panel(well, WELL, WELL, radius=12)
        plot = well.inset(_MARGIN).rounded()
        if self._rivals:
            self._draw_rivals(ui, well, plot)
            self._draw_axis(canvas, well)
        step = plot.w / max(FEWEST_GAMES, len(self._ratings) - 1)
        points = [(n * step, self._depth(it, plot)) for n, it in enumerate(self._ratings)]
        view_box = f"{-_MARGIN} {-_MARGIN} {well.w} {well.h}"
        drawing = _thread(points, plot.h) if points[1:] else _way_ahead(points[0][1], plot.w)
        canvas.put((pictures.shape, (view_box, drawing)), plot.x, plot.y)
        x, y = plot.x + points[-1][0], plot.y + points[-1][1]
        pulse = 0.6 + 0.15 * math.sin(ui.time * 3)
        canvas.art("fx/glow", x, y, 56, tint=GOLD, alpha=pulse, glow=True)
        canvas.icon("star", x, y, 20, GOLD)

    def _depth(self, rating: float, plot: Box) -> float:
        return plot.h * (self._top - rating) / self._range

    def _draw_rivals(self, ui: Ui, well: Box, plot: Box) -> None:
        """Where two would overlap, the one nearer to the player's rating is shown."""
        taken: list[float] = []
        now, canvas = self._ratings[-1], ui.canvas
        for rival, rating in sorted(self._rivals.items(), key=lambda it: abs(it[1] - now)):
            y = round(plot.y + self._depth(rating, plot))
            if not plot.y <= y <= plot.bottom or any(abs(y - it) < _RIVAL_SIZE for it in taken):
                continue
            taken.append(y)
            person = rival_person(rival)
            canvas.panel(Box(plot.x, y - 1, plot.w, 2), None, EDGE, radius=1, line=1)
            portrait(canvas, person, well.right + 32, y + 4, _RIVAL_SIZE, ui.time)
            words = say("solo.rating.rival", name=person.name, rating=rating)
            canvas.text(words, well.right + 60, y, 17, _RIVALS_WIDTH - 60, FADED)

    def _draw_axis(self, canvas: Canvas, well: Box) -> None:
        y, shown = well.bottom + _AXIS_HEIGHT / 2 + 4, len(self._ratings) - 1
        words = say("solo.rating.axis", count=shown) if shown else ""
        canvas.text(words, well.cx, y, 17, well.w, FADED, align=0.5)


def _thread(points: Sequence[tuple[float, float]], floor: float) -> str:
    """Write the SVG of the line, with a glow under it and a dot for each game."""
    line = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    glow, well = _hex(GLOW), _hex(WELL)
    dots = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4"/>' for x, y in points)
    dots *= len(points) <= _MOST_DOTS
    return (
        f'<linearGradient id="fade" x2="0" y2="1"><stop stop-color="{glow}" stop-opacity="0.3"/>'
        f'<stop offset="1" stop-color="{glow}" stop-opacity="0"/></linearGradient>'
        f'<path d="{line}V{floor}H0z" fill="url(#fade)"/>'
        f'<g fill="none" stroke="{glow}" stroke-linejoin="round" stroke-linecap="round">'
        f'<path d="{line}" stroke-width="9" opacity="0.2"/><path d="{line}" stroke-width="3"/></g>'
        f'<g fill="{well}" stroke="{glow}" stroke-width="2">{dots}</g>'
    )


def _way_ahead(y: float, width: float) -> str:
    """Write the SVG of the dotted line that stands in for the thread before the first game."""
    return (
        f'<path d="M0 {y:.1f}H{width}" stroke="{_hex(GLOW)}" stroke-width="4" opacity="0.45"'
        ' stroke-linecap="round" stroke-dasharray="0.1 11"/>'
    )


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
