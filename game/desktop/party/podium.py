"""The picture at the end of a round: the winner on a stump, with the others around it."""

import math
from collections.abc import Sequence

from components.lobby import Person
from game.desktop.figures.fireworks import Fireworks
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.colours import gang_colour
from game.desktop.ui.widget import Ui, Widget

# How far each player stands to the right of the middle.
_BESIDE_A_WINNER = (-170, 170, -290)
_AFTER_A_DRAW = (-90, 90, -260, 260)


class Podium(Widget):
    """Stands the players on the bottom edge of its box. With no `winner`, they are all alike."""

    def __init__(
        self, players: Sequence[Person], winner: Person | None, fireworks: Fireworks
    ) -> None:
        self._others = [person for person in players if person != winner]
        self._winner, self._fireworks = winner, fireworks

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, time, x, floor = ui.canvas, ui.time, box.cx, box.bottom
        if ui.lively:
            self._fireworks.draw(canvas)
        canvas.layer()
        if self._winner is None:
            for person, across in zip(self._others, _AFTER_A_DRAW, strict=False):
                portrait(canvas, person, x + across, floor - 38, 130, time)
            return
        tint = gang_colour(self._winner.colour, "light")
        canvas.art("fx/rays", x, floor - 178, 300, sx=2.1, angle=time * 9, tint=tint, glow=True)
        for person, across in zip(self._others, _BESIDE_A_WINNER, strict=False):
            portrait(canvas, person, x + across, floor - 38, 104, time, "gasp")
        canvas.art("ui/pedestal", x, floor - 62, 130)
        portrait(canvas, self._winner, x, floor - 148, 210, time, "cheer")
        bob, tilt = 6 * math.sin(time * 3), 6 * math.sin(time * 2)
        canvas.art("ui/crown", x, floor - 318 + bob, 120, angle=tilt)
