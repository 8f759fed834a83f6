"""The puzzles, with their replies and hints, from when taking a leader was the only goal."""

from components.actions import Action
from components.views import View
from game.bots.field.goal_search import reply_to, way_to
from levels.puzzles import Puzzle, PuzzleGoal, puzzle_book


def puzzles() -> dict[str, Puzzle]:
    """Return the puzzles in which a leader is to be taken, with the shortest first."""
    taking = [item for item in puzzle_book().items() if item[1].goal is PuzzleGoal.TAKE]
    return dict(sorted(taking, key=lambda item: item[1].moves))


def best_defence(position: View, moves_left: int) -> Action:
    return reply_to(PuzzleGoal.TAKE, position, moves_left)


def way_on(position: View, moves_left: int) -> tuple[Action, ...]:
    return way_to(PuzzleGoal.TAKE, position, moves_left)
