"""Draws the winner of a table game on a pedestal, under a crown and fireworks."""

import math
from collections.abc import Sequence

from components.lobby import Person
from components.table.pieces import Shroom
from game.desktop.figures.fireworks import Fireworks
from game.desktop.figures.portraits import portrait
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD
from game.desktop.ui.widget import Ui, Widget

_BESIDE = (-210, 210, -360, 360)  # where the rest of the team stand, from the middle


class TeamPodium(Widget):
    """Stands the team's first Shroom on the pedestal, or the winner if they have no team."""

    def __init__(self, winner: Person | None, team: Sequence[Shroom], fireworks: Fireworks) -> None:
        self._winner, self._team, self._fireworks = winner, team, fireworks

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, time, x, floor = ui.canvas, ui.time, box.cx, box.bottom
        if ui.lively:
            self._fireworks.draw(canvas)
        canvas.layer()
        if self._winner is None:
            return
        canvas.art("fx/rays", x, floor - 164, 300, sx=2.1, angle=time * 9, tint=GOLD, glow=True)
        for shroom, across in zip(self._team[1:], _BESIDE, strict=False):
            draw_shroom(canvas, shroom, Spot(x + across, floor - 58, 122), time, "happy")
        canvas.art("ui/pedestal", x, floor - 56, 130)
        if self._team:
            draw_shroom(canvas, self._team[0], Spot(x, floor - 148, 190), time, "happy")
        else:
            portrait(canvas, self._winner, x, floor - 142, 210, time, "cheer")
        crown_y = floor - 338 + 6 * math.sin(time * 3)
        canvas.art("ui/crown", x, crown_y, 110, angle=6 * math.sin(time * 2))
