"""Picks the search for a puzzle's goal, and asks it what a puzzle's screen needs to know."""

from components.actions import Action
from components.field import Options
from components.views import View
from game.bots.field.forced_wins import ForcedWinSearch
from game.bots.field.safe_moves import SafeMoveSearch
from levels.puzzles import PuzzleGoal

GoalSearch = ForcedWinSearch | SafeMoveSearch
_PLAIN = Options()


def search_for(
    goal: PuzzleGoal, position: View, gang: int, options: Options = _PLAIN
) -> GoalSearch:
    kind = ForcedWinSearch if goal is PuzzleGoal.TAKE else SafeMoveSearch
    return kind(position, gang, options)


def reply_to(goal: PuzzleGoal, position: View, moves_left: int) -> Action:
    """The strongest move for the enemy of a puzzle's player, in a position of two gangs."""
    return search_for(goal, position, 1 - (position.to_move or 0)).strongest_reply(moves_left)[0]


def way_to(goal: PuzzleGoal, position: View, moves_left: int) -> tuple[Action, ...]:
    """A move that still reaches the goal, if there is one."""
    found = search_for(goal, position, position.to_move or 0).solution(moves_left)
    return (found,) if found else ()
