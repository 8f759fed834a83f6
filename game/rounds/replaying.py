"""Plays a round's written moves through the rules."""

from collections.abc import Sequence

from components.actions import PASS
from components.field import Options, Result
from components.mods import Mods
from components.views import View
from components.world import EVERYTHING, PUBLIC
from game.base.errors import BadInputError
from game.base.json_values import quoted
from game.rounds.history import DRAW, RESIGN, TIME_UP, RoundHistory


def play_through(
    opening: View, options: Options, mods: Mods, moves: Sequence[str], result: Result | None
) -> RoundHistory:
    """Refuse any move that could not have happened, and a `result` that they do not lead to."""
    history = RoundHistory(opening, options, mods)
    for number, move in enumerate(moves, 1):
        if not _play(history, " ".join(move.lower().split())):
            raise BadInputError(f"turn {number}, {quoted(move)}, is against the rules")
    if history.view(PUBLIC).result != result:
        raise BadInputError(f'after turn {len(moves)}, the rules do not give its "result"')
    return history


def _play(history: RoundHistory, move: str) -> bool:
    """Play one written move. Returns whether it was legal."""
    view = history.view(PUBLIC)
    if view.result is not None:
        return False
    if move == DRAW:
        return bool(history.agree_draw())
    if move == TIME_UP:
        return bool(history.play(PASS, EVERYTHING, "time_up"))
    for gang, side in enumerate(view.gangs):
        if move == f"{RESIGN} {gang}" and not side.out:
            return bool(history.resign(gang))
    for viewer in (EVERYTHING, PUBLIC):  # Crowd play offers a few moves of its own
        for action in history.actions(viewer):
            if str(action) == move:
                return bool(history.play(action, viewer))
    return False
