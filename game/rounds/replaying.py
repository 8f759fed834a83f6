"""Plays a round's written moves through the rules."""

from collections.abc import Sequence

from components.actions import PASS, Action
from components.field import Options, Result
from components.mods import Mods
from components.views import View
from components.world import EVERYTHING, PUBLIC
from game.base.errors import BadInputError
from game.base.json_values import quoted
from game.rounds.history import RoundHistory
from game.rounds.moves import DRAW, DUSK_CALLED, RESIGN, TIME_UP, RoundMove
from resources.words import say

TOLD_AT_ONCE = 16  # the last turns are for the log, which would otherwise replay all to reach them


def play_through(
    opening: View, options: Options, mods: Mods, moves: Sequence[str], result: Result | None
) -> RoundHistory:
    """Refuse any move that could not have happened, and a `result` that they do not lead to."""
    history = RoundHistory(opening, options, mods)
    play_while_legal(history, moves)
    if (played := len(history.moves)) < len(moves):
        move = say("bad_save.quoted_move", move=quoted(moves[played]))
        raise BadInputError(say("bad_save.illegal_turn", turn=played + 1, move=move))
    if history.view(PUBLIC).result != result:
        raise BadInputError(say("bad_save.wrong_result", turn=len(moves)))
    return history


def play_while_legal(history: RoundHistory, moves: Sequence[str]) -> None:
    """Play a round's moves from its start, and stop at the first that could not have happened."""
    known: dict[str, Action] = {}
    for number, written in enumerate(moves, 1):
        move = _legal_move(history, " ".join(written.lower().split()), known)
        if move is None:
            return
        if number <= len(moves) - TOLD_AT_ONCE:
            history.play_untold(move)
        else:
            history.play_move(move)


def _legal_move(history: RoundHistory, text: str, known: dict[str, Action]) -> RoundMove | None:
    """Read one written move, if it is legal now. `known` gathers the actions by their text."""
    to_move, fallen = history.starts[-1]
    if to_move is None:
        return None
    if text == DRAW:
        return RoundMove(None, "agreed")
    if text == DUSK_CALLED and history.view(PUBLIC).dusk is None:
        return RoundMove(None, "dusk")
    if text == TIME_UP:
        return RoundMove(to_move, "time_up", PASS)
    for gang in range(len(history.opening.gangs)):
        if text == f"{RESIGN} {gang}" and gang not in fallen:
            return RoundMove(gang, "resigned")
    for viewer in (EVERYTHING, PUBLIC):  # Crowd play offers a few moves of its own
        offered = history.actions(viewer)
        if known.get(text) not in offered:  # writing them all out is slow, so it comes second
            known.update((str(action), action) for action in reversed(offered))
        if (action := known.get(text)) in offered:
            return RoundMove(to_move, "action", action, blind=viewer is PUBLIC)
    return None
