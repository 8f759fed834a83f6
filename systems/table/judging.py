"""Decides when a game has been won."""

from components.table.agenda import Scope
from components.table.pieces import Safe
from systems.engine.world import System, World
from systems.table.language import Play


class CheckForWinner(System[Play]):
    """Ends the game when a player reaches the goal, or when fewer than two are left.

    The last player left wins, unless someone has gone out safe. Then the first who did so wins.
    """

    def process(self, world: World, turn: Play) -> None:
        # While an occasion is being run for several players, it waits until all have had theirs.
        for step in turn.steps:
            if step.stage == "release":
                return
        seats = turn.still_in
        if len(seats) < 2 and (safe := world.one(Safe).seats):
            turn.end(safe[0])
            return
        margins = dict.fromkeys(seats, 1) if len(seats) < 2 else self._goal_margins(turn, seats)
        if margins or not seats:
            best = [seat for seat in margins if margins[seat] == max(margins.values())]
            turn.end(best[0] if len(best) == 1 else None)

    def _goal_margins(self, play: Play, seats: tuple[int, ...]) -> dict[int, int]:
        """Find the seats that meet the whole goal, and how far each has passed it."""
        reached = {}
        for seat in seats if play.game.goal else ():
            margins = [play.holds(Scope(seat), phrase) for phrase in play.game.goal]
            if all(margins):
                reached[seat] = sum(margins)
        return reached
