"""The numbers on a round's card. A score counts up there, so that it never changes unseen."""

import math
from collections.abc import Sequence

from components.lobby import Person
from game.desktop.core.tweens import ease_in, there_and_back
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, EDGE, FADED, GLOW, GOLD, WELL
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import HEADING, LEAD, NOTE, SMALL_TEXT, Gap
from game.desktop.ui.widget import Ui, Widget
from game.rounds.summaries import RoundSummary
from resources.grammar import numeral
from resources.words import say

_CHIP_HEIGHT, _TOKEN, _DROP = 38, 30, 70
MOST_BACKERS_SHOWN, _MOST_ACROSS = 8, 4
_LANDS = 0.6  # the share of a count-up at which the token lands, and the number changes


def has_counted(progress: float) -> bool:
    """Whether a count-up that is this far along, from 0 to 1, shows its new number."""
    return progress >= _LANDS


class CountingScore(Widget):
    """A score that has just risen by one. A token drops onto it, and only then does it change."""

    rigid = True

    def __init__(self, art: str, before: str, after: str, progress: float, size: float) -> None:
        self._art, self._before, self._after = art, before, after
        self._progress, self._size = progress, size

    def width(self, ui: Ui) -> float:
        words = max(ui.canvas.width(it, self._size) for it in (self._before, self._after))
        return round(words) + _TOKEN + 3 * Gap.BETWEEN_ROWS + Gap.SMALL

    def height(self, ui: Ui, width: float) -> float:
        return _CHIP_HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, progress, counted = ui.canvas, self._progress, has_counted(self._progress)
        canvas.panel(box, WELL, GOLD if counted else EDGE, radius=_CHIP_HEIGHT / 2)
        tight = box.w < self.width(ui)  # the words then get the room of the margins
        token = _TOKEN * (0.6 if tight else 1)
        x = box.x + (Gap.SMALL if tight else Gap.BETWEEN_ROWS) + token / 2
        left = x + token / 2 + Gap.TINY
        fallen = ease_in(min(1, progress / _LANDS))
        bounce = there_and_back(max(0, progress - _LANDS) / (1 - _LANDS))
        canvas.art("fx/glow", x, box.cy, _TOKEN * 4, tint=GOLD, alpha=bounce * 0.8, glow=True)
        y, scale = box.cy - _DROP * (1 - fallen), 2 - fallen + 0.3 * bounce
        tint = GLOW if self._art.startswith("icon/") else CREAM
        canvas.art(self._art, x, box.cy, token * 1.1, tint=EDGE, alpha=not counted)
        canvas.art(self._art, x, y, token * 1.1, sx=scale, tint=tint, alpha=progress * 5)
        words, ink = (self._after, CREAM) if counted else (self._before, FADED)
        canvas.text(words, left, box.cy - 5 * bounce, self._size, box.right - Gap.TINY - left, ink)


def winners_tally(wins: int, progress: float) -> Widget:
    before, after = (say("ending.tally", count=count) for count in (wins - 1, wins))
    return Row(CountingScore("ui/crown", before, after, progress, LEAD.size), align=0.5)


def team_tallies(winners: Sequence[Person], progress: float) -> Widget:
    """Count up the wins of several winners, each on a chip with their name."""
    chips = [
        CountingScore(
            "ui/crown",
            f"{it.name} {it.wins - 1}",
            f"{it.name} {it.wins}",
            progress,
            SMALL_TEXT.size,
        )
        for it in winners
    ]
    return Row(*chips, gap=Gap.SMALL, align=0.5) if len(chips) < 3 else Grid(chips, gap=Gap.TINY)


class RightBackers(Widget):
    """Lists those who backed the winner, with their points, on one or two rows of chips."""

    def __init__(self, backers: Sequence[Person], progress: float) -> None:
        self._chips = [
            CountingScore(
                "icon/star",
                f"{person.name} {person.backer_points - 1}",
                f"{person.name} {person.backer_points}",
                progress,
                SMALL_TEXT.size,
            )
            for person in backers
        ]

    def height(self, ui: Ui, width: float) -> float:
        return self._column(ui, width).height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        self._column(ui, box.w).draw(ui, box)

    def _column(self, ui: Ui, width: float) -> Widget:
        chips: Widget = Row(*self._chips, gap=Gap.SMALL, align=0.5)
        shown = MOST_BACKERS_SHOWN
        if chips.width(ui) > width:
            across = min(_MOST_ACROSS, math.ceil(len(self._chips) / 2))
            if ui.canvas.largest_text:  # it cannot shrink, so fewer are named
                widest = max(chip.width(ui) for chip in self._chips) - _TOKEN
                across = max(1, min(across, int(width // (widest + Gap.SMALL))))
                shown = 2 * across
            chips = Grid(self._chips[:shown], across, gap=Gap.TINY)
        heading = say("ending.backed")
        if (left_out := len(self._chips) - shown) > 0:
            heading = say("ending.backed_too", count=left_out)
        return Column(Text(heading, NOTE, 0.5), chips, gap=Gap.TINY)


def round_numbers(summary: RoundSummary) -> Widget:
    captures = sum(feats.captures for feats in summary.feats)
    web = max((feats.biggest_web for feats in summary.feats), default=0)
    return Row(
        Expand(_number(summary.turns, say("ending.turns", count=summary.turns)), share=4),
        Expand(_number(captures, say("ending.captures", count=captures)), share=5),
        Expand(_number(web, say("ending.web")), share=6) if web else None,
        gap=Gap.TINY,
    )


def _number(value: int, label: str) -> Widget:
    words = Column(Text(numeral(value), HEADING, 0.5), Text(label, NOTE, 0.5), gap=Gap.NONE)
    return Panel(Margin(words, down=Gap.TINY), WELL, WELL, padding=Gap.TINY)
