"""The picture at the end of a round: the winner on a stump, with the others around it."""

from collections.abc import Sequence

from components.lobby import Person
from game.desktop.figures.fireworks import Fireworks
from game.desktop.figures.portraits import portrait
from game.desktop.render.colours import gang_colour
from game.desktop.ui.podium import Podium
from game.desktop.ui.theme import PictureSize
from game.desktop.ui.widget import Ui

# How far each player stands to the right of the middle.
_BESIDE_A_WINNER: Sequence[int] = (-170, 170, -290)
_AFTER_A_DRAW: Sequence[int] = (-90, 90, -260, 260)


class PlayersPodium(Podium):
    """Stands a round's players around its winner. With no `winner`, they are all alike."""

    def __init__(
        self, players: Sequence[Person], winner: Person | None, fireworks: Fireworks
    ) -> None:
        super().__init__(fireworks, gang_colour(winner.colour, "light") if winner else None)
        self._others = [person for person in players if person != winner]
        self._winner = winner

    def _draw_others(self, ui: Ui, x: float, floor: float) -> None:
        if self._winner is None:
            places, size, mood = _AFTER_A_DRAW, 130, ""
        else:
            places, size, mood = _BESIDE_A_WINNER, 104, "gasp"
        for person, across in zip(self._others, places, strict=False):
            portrait(ui.canvas, person, x + across, floor - 38, size, ui.time, mood)

    def _draw_winner(self, ui: Ui, x: float, y: float) -> None:
        assert self._winner is not None
        portrait(ui.canvas, self._winner, x, y, PictureSize.GIANT, ui.time, "cheer")
