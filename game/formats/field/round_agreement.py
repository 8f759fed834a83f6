"""Checks that a saved party's lobby agrees with what its round's moves lead to."""

from collections.abc import Sequence

from components.events import Died
from components.lobby import Phase, SavedLobby, Tally
from components.world import PUBLIC
from game.base.errors import BadInputError, impossible
from game.rounds.history import RoundHistory, TurnStart
from resources.words import say


def check_round(lobby: SavedLobby, tallies: Sequence[Tally], history: RoundHistory | None) -> None:
    """`tallies` has one for each move that can be taken back."""
    phase = lobby.stage.phase
    if history is None:
        agrees = phase in (Phase.GATHERING, Phase.COUNT_IN) and lobby.tally == Tally()
    else:
        view = history.view(PUBLIC)
        told = _starts((*tallies, lobby.tally))
        gone = {gang for gang, (_, _, here) in enumerate(lobby.seats) if not here}
        agrees = (
            # A mod may choose who moves and who is out, and the lobby is not told of all that.
            (
                len(told) <= len(history.starts)
                if history.mods
                else history.starts[-len(told) :] == told
            )
            and len(lobby.seats) == len(view.gangs)
            and lobby.stage.result == view.result
            and phase is (Phase.OVER if view.result else Phase.PLAYING)
            and (phase is Phase.OVER or gone <= set(lobby.tally.fallen))
        )
    if not agrees:
        raise impossible('"seats"', "its seats and its round disagree")


def check_course(tallies: Sequence[Tally], history: RoundHistory) -> None:
    """Check by the tallies who moved, who fell, and that nobody dies in a turn that was quiet.

    That is all that a save with no last position tells of how its round went.
    """
    turns = history.turns[len(history.turns) - len(tallies) + 1 :]
    new_deaths = any(
        any(after.quiet) and any(isinstance(event, Died) for event in turn[PUBLIC].events)
        for after, turn in zip(tallies[1:], turns, strict=True)
    )
    if new_deaths or history.starts[-len(tallies) :] != _starts(tallies):
        raise BadInputError(say("bad_save.other_course"))


def _starts(tallies: Sequence[Tally]) -> list[TurnStart]:
    return [TurnStart(tally.to_move, tuple(sorted(tally.fallen))) for tally in tallies]
