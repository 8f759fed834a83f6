"""Checks that a saved party's lobby agrees with what its round's moves lead to."""

from collections.abc import Sequence

from components.lobby import Phase, SavedLobby, Tally
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.rounds.history import RoundHistory


def check_round(lobby: SavedLobby, tallies: Sequence[Tally], history: RoundHistory | None) -> None:
    """`tallies` has one for each move that can be taken back."""
    phase = lobby.stage.phase
    if history is None:
        agrees = phase in (Phase.GATHERING, Phase.COUNT_IN) and lobby.tally == Tally()
    else:
        undoable = [turn[PUBLIC] for turn in history.turns][::-1][: len(tallies)]
        views = [history.view(PUBLIC), *(story.before for story in undoable)]
        truth = [(v.to_move, [n for n, g in enumerate(v.gangs) if g.out]) for v in views]
        told = [(t.to_move, sorted(t.fallen)) for t in (lobby.tally, *tallies[::-1])]
        gone = {gang for gang, (_, _, here) in enumerate(lobby.seats) if not here}
        agrees = (
            truth == told
            and len(lobby.seats) == len(views[0].gangs)
            and lobby.stage.result == views[0].result
            and phase is (Phase.OVER if views[0].result else Phase.PLAYING)
            and (phase is Phase.OVER or gone <= set(lobby.tally.fallen))
        )
    if not agrees:
        raise BadInputError("its seats and its round disagree")
