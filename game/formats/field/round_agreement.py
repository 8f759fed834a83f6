"""Checks that a saved party's lobby agrees with what its round's moves lead to."""

from collections.abc import Sequence

from components.lobby import Phase, SavedLobby, Tally
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.rounds.history import RoundHistory, TurnStart


def check_round(lobby: SavedLobby, tallies: Sequence[Tally], history: RoundHistory | None) -> None:
    """`tallies` has one for each move that can be taken back."""
    phase = lobby.stage.phase
    if history is None:
        agrees = phase in (Phase.GATHERING, Phase.COUNT_IN) and lobby.tally == Tally()
    else:
        view = history.view(PUBLIC)
        told = [TurnStart(t.to_move, tuple(sorted(t.fallen))) for t in (*tallies, lobby.tally)]
        gone = {gang for gang, (_, _, here) in enumerate(lobby.seats) if not here}
        agrees = (
            history.starts[-len(told) :] == told
            and len(lobby.seats) == len(view.gangs)
            and lobby.stage.result == view.result
            and phase is (Phase.OVER if view.result else Phase.PLAYING)
            and (phase is Phase.OVER or gone <= set(lobby.tally.fallen))
        )
    if not agrees:
        raise BadInputError("its seats and its round disagree")
