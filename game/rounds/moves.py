"""Describes one turn of a round, so that it can be written down and played again."""

from collections.abc import Iterable
from typing import NamedTuple

from components.actions import Action
from components.views import Story, View
from components.world import EVERYTHING, Viewer
from systems.field.round import Round

TIME_UP, RESIGN, DRAW, DUSK_CALLED = "time up", "resign", "draw agreed", "dusk called"
_NO_TURNS = (f"{RESIGN} ", DRAW, DUSK_CALLED)


def turns_among(moves: Iterable[str]) -> int:
    """Count the turns among a replay's moves. A resignation or a carried vote is no turn."""
    return sum(not move.startswith(_NO_TURNS) for move in moves)


class RoundMove(NamedTuple):
    """An action, a resignation (which has no action) or a carried vote (which has no gang)."""

    gang: int | None
    why: str  # as in its `Story`
    action: Action | None = None
    blind: bool = False  # the action was chosen from the public view

    @property
    def written(self) -> str:
        """The move as a replay writes it."""
        if self.action is not None:
            return TIME_UP if self.why == "time_up" else str(self.action)
        if self.gang is not None:
            return f"{RESIGN} {self.gang}"
        return DUSK_CALLED if self.why == "dusk" else DRAW

    def play(self, round_: Round) -> None:
        """Check the move and play it, keeping what the round's audience sees."""
        if self.action is not None:
            round_.play(self.action, blind=self.blind)
        elif self.gang is not None:
            round_.resign(self.gang)
        elif self.why == "dusk":
            round_.call_dusk()
        else:
            round_.agree_draw()

    def push(self, round_: Round) -> None:
        """Play a move that is known to be legal, as quickly as can be."""
        if self.action is not None:
            round_.push(self.action)
        else:
            self.play(round_)

    def story(self, round_: Round, viewer: Viewer, before: View) -> Story:
        """Tell the move as one viewer saw it, with its deaths not yet explained.

        It must be the last move that the round has played.
        """
        known = self.action if viewer in (self.gang, EVERYTHING) else None
        beats, after = round_.beats(viewer), round_.view(viewer)
        return Story(self.gang, self.why, before, beats, after, (), action=known)
