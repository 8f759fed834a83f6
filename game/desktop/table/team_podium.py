"""Draws the winner of a table game on a pedestal, under a crown and fireworks."""

from collections.abc import Sequence

from components.lobby import Person
from components.table.pieces import Shroom
from game.desktop.figures.fireworks import Fireworks
from game.desktop.figures.portraits import portrait
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.render.colours import GOLD
from game.desktop.ui.podium import Podium
from game.desktop.ui.theme import PictureSize
from game.desktop.ui.widget import Ui

_BESIDE = (-210, 210, -360, 360)  # where the rest of the team stand, from the middle


class TeamPodium(Podium):
    """Stands the team's first Shroom on the pedestal, or the winner if they have no team."""

    crown_height = 340  # a Shroom is taller than a badge

    def __init__(self, winner: Person | None, team: Sequence[Shroom], fireworks: Fireworks) -> None:
        super().__init__(fireworks, GOLD if winner else None)
        self._winner, self._team = winner, team if winner else ()

    def _draw_others(self, ui: Ui, x: float, floor: float) -> None:
        for shroom, across in zip(self._team[1:], _BESIDE, strict=False):
            draw_shroom(ui.canvas, shroom, Spot(x + across, floor - 58, 122), ui.time, "happy")

    def _draw_winner(self, ui: Ui, x: float, y: float) -> None:
        assert self._winner is not None
        if self._team:
            draw_shroom(ui.canvas, self._team[0], Spot(x, y - 6, 190), ui.time, "happy")
        else:
            portrait(ui.canvas, self._winner, x, y, PictureSize.GIANT, ui.time, "cheer")
