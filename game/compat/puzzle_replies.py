"""The puzzles' replies and hints, from when taking a leader was the only goal."""

from components.actions import Action
from components.views import View
from game.bots.field.goal_search import reply_to, way_to
from levels.puzzles import PuzzleGoal


def best_defence(position: View, moves_left: int) -> Action:
    return reply_to(PuzzleGoal.TAKE, position, moves_left)


def way_on(position: View, moves_left: int) -> tuple[Action, ...]:
    return way_to(PuzzleGoal.TAKE, position, moves_left)
