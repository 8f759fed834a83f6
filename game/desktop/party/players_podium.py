"""The picture at the end of a round: the winner on a stump, with the others around it."""

from collections.abc import Sequence

from components.lobby import Person
from game.desktop.figures.fireworks import Fireworks
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.colours import gang_colour
from game.desktop.ui.podium import Podium
from game.desktop.ui.theme import PictureSize
from game.desktop.ui.widget import Ui

# How far each player stands to the right of the middle.
_BESIDE_A_WINNER: Sequence[int] = (-170, 170, -290)
_AFTER_A_DRAW: Sequence[int] = (-90, 90, -260, 260)
_CROWN_TIP = 26  # the room that the crown needs above its middle, beside the page's margin


class PlayersPodium(Podium):
    """Stands a round's players around its winner. With no `winner`, they are all alike."""

    def __init__(
        self, players: Sequence[Person], winner: Person | None, fireworks: Fireworks
    ) -> None:
        super().__init__(fireworks, gang_colour(winner.colour, "light") if winner else None)
        self._others = [person for person in players if person != winner]
        self._winner = winner
        self._sunk = 0.0

    def draw(self, ui: Ui, box: Box) -> None:
        """Above a tall card, the winner's stump sinks behind it, so that the crown is in view."""
        self._sunk = max(0, self.crown_height + _CROWN_TIP - box.h)
        super().draw(ui, box._replace(h=box.h + self._sunk))

    def _draw_others(self, ui: Ui, x: float, floor: float) -> None:
        if self._winner is None:
            places, size, mood = _AFTER_A_DRAW, 130, ""
        else:
            places, size, mood = _BESIDE_A_WINNER, 104, "gasp"
        for person, across in zip(self._others, places, strict=False):
            portrait(ui.canvas, person, x + across, floor - self._sunk - 38, size, ui.time, mood)

    def _draw_winner(self, ui: Ui, x: float, y: float) -> None:
        assert self._winner is not None
        portrait(ui.canvas, self._winner, x, y, PictureSize.GIANT, ui.time, "cheer")
