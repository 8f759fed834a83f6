"""A table of the evening's standings, whose rows shrink so that a large party fits."""

from collections.abc import Callable, Sequence

from game.desktop.party.finale.guests import draw_guest
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, EDGE, FADED, GLOW, GOLD, PANEL, WELL, Colour
from game.desktop.render.text_fitting import crowded
from game.desktop.ui.theme import BODY, NOTE, SMALL_TEXT, SUBHEADING, Gap
from game.desktop.ui.widget import Ui, Widget
from game.rounds.feats import Feats
from game.rounds.standings import Placing, Standings
from resources.words import say

_HEADING, _FOOT = 50, 10
_TALLEST_ROW, _SHORTEST_ROW = 46, 28
_ROWS_IN_A_SIDE = 13
_PLACE_WIDTH, _FIGURE_WIDTH = 26, 36

_Column = tuple[str, Colour, Callable[[Feats], int]]  # its heading's icon, its ink, and its number


class StandingsTable(Widget):
    """Shows as many rows as fit, and says how many more there are."""

    def __init__(self, title: str, placings: Sequence[Placing], columns: Sequence[_Column]) -> None:
        self._title, self._placings, self._columns = title, placings, columns

    def height(self, ui: Ui, width: float) -> float:
        rows = len(self._placings)
        if ui.canvas.largest_text:  # two tables share a side, and a long one must not crush a short
            rows = min(rows, _ROWS_IN_A_SIDE)
        return _HEADING + _FOOT + _TALLEST_ROW * rows

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, placings, room = ui.canvas, self._placings, box.h - _HEADING - _FOOT
        canvas.panel(box, PANEL, EDGE, alpha=0.94)
        inner = Box(box.x + Gap.SMALL, box.y + Gap.TINY, box.w - 2 * Gap.SMALL, _HEADING - Gap.TINY)
        canvas.text(self._title, inner.x + Gap.SMALL, inner.cy, SUBHEADING.size, inner.w / 2, GOLD)
        for x, (icon, ink, _) in zip(self._column_middles(inner), self._columns, strict=True):
            canvas.icon(icon, x, inner.cy, 22, ink)
        rows = max(1, min(len(placings), int(room // _SHORTEST_ROW)))
        shown = placings if rows == len(placings) else placings[: rows - 1]
        cells = Box(inner.x, box.y + _HEADING, inner.w, room).cells(1, rows, 0)
        for number, (placing, cell) in enumerate(zip(shown, cells, strict=False)):
            if number % 2 == 0:
                canvas.panel(cell.rounded(), WELL, WELL, radius=10, line=1, alpha=0.6)
            self._draw_row(ui, placing, cell)
        if left_out := len(placings) - len(shown):
            more, last = say("ending.more", count=left_out), cells[-1]
            canvas.text(more, last.cx, last.cy, NOTE.size, last.w, FADED, align=0.5)

    def _column_middles(self, row: Box) -> list[float]:
        count = len(self._columns)
        return [row.right - (count - number - 0.5) * _FIGURE_WIDTH for number in range(count)]

    def _draw_row(self, ui: Ui, placing: Placing, box: Box) -> None:
        canvas, (place, feats) = ui.canvas, placing
        scored = any(number(feats) for _, _, number in self._columns)
        size = BODY.size if box.h > _SHORTEST_ROW + Gap.SMALL else SMALL_TEXT.size
        if scored or feats.rounds:
            x = box.x + _PLACE_WIDTH / 2
            canvas.text(str(place), x, box.cy, NOTE.size, _PLACE_WIDTH + 2, FADED, align=0.5)
        face = min(box.h * 0.8, _FIGURE_WIDTH - 2)
        x, y = box.x + _PLACE_WIDTH + face / 2, box.cy + face * 0.08
        left = box.x + _PLACE_WIDTH + face + Gap.TINY
        right = box.right - len(self._columns) * _FIGURE_WIDTH
        if crowded(canvas, feats.name, right - left):
            left -= face
        else:
            draw_guest(canvas, feats, x, y, face, 0, cheering=False)
        ink = GOLD if place == 1 and scored else CREAM
        canvas.text(feats.name, left, box.cy, size, right - left, ink)
        for x, (_, ink, number) in zip(self._column_middles(box), self._columns, strict=True):
            count = number(feats)
            canvas.text(
                str(count), x, box.cy, size, _FIGURE_WIDTH, ink if count else FADED, align=0.5
            )


def players_table(standings: Standings) -> Widget:
    columns: list[_Column] = [
        ("crown", GOLD, lambda feats: feats.wins),
        ("swords", CREAM, lambda feats: feats.captures),
    ]
    return StandingsTable(say("finale.players"), standings.players, columns)


def backers_table(standings: Standings) -> Widget:
    points: _Column = ("star", GLOW, lambda feats: feats.backer_points)
    return StandingsTable(say("finale.backers"), standings.backers, [points])
