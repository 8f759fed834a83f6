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
_BESIDE_A_TEAM: Sequence[int] = (-230, 230)
_SHARE_BY_WINNERS = (1, 0.9, 0.7, 0.6)  # of a lone winner's size
_AFTER_A_DRAW: Sequence[int] = (-90, 90, -260, 260)
_CROWN_TIP = 26  # the room that the crown needs above its middle, beside the page's margin


class PlayersPodium(Podium):
    """Stands a round's players around its winners. With no `winner`, they are all alike."""

    def __init__(
        self,
        players: Sequence[Person],
        winner: Person | None,
        fireworks: Fireworks,
        co_winners: Sequence[Person] = (),
    ) -> None:
        super().__init__(fireworks, gang_colour(winner.colour, "light") if winner else None)
        self._winners = [winner, *co_winners] if winner else []
        self._others = [person for person in players if person not in self._winners]
        self._sunk = 0.0

    def draw(self, ui: Ui, box: Box) -> None:
        """Above a tall card, the winner's stump sinks behind it, so that the crown is in view."""
        self._sunk = max(0, self.crown_height + _CROWN_TIP - box.h)
        super().draw(ui, box._replace(h=box.h + self._sunk))

    def _draw_others(self, ui: Ui, x: float, floor: float) -> None:
        if not self._winners:
            places, size, mood = _AFTER_A_DRAW, 130, ""
        else:
            places, size, mood = _BESIDE_A_WINNER, 104, "gasp"
            if len(self._winners) > 1:
                places = _BESIDE_A_TEAM
        for person, across in zip(self._others, places, strict=False):
            portrait(ui.canvas, person, x + across, floor - self._sunk - 38, size, ui.time, mood)

    def _draw_winner(self, ui: Ui, x: float, y: float) -> None:
        """Several winners crowd onto the one stump, each a little smaller."""
        count = len(self._winners)
        size = PictureSize.GIANT * _SHARE_BY_WINNERS[count - 1]
        y += (PictureSize.GIANT - size) * 0.4
        for number, winner in enumerate(self._winners):
            across = (number - (count - 1) / 2) * size * 0.62
            portrait(ui.canvas, winner, x + across, y, size, ui.time + number, "cheer")
