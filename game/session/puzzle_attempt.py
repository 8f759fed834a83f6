"""One attempt at a puzzle, with nothing hidden."""

from components.actions import Action
from components.views import View
from components.world import EVERYTHING
from game.rounds.history import RoundHistory, TurnViews
from game.session.lesson_coach import Verdict
from levels.puzzles import Puzzle


class PuzzleAttempt:
    """Plays a puzzle, and says whether a leader has been taken in time."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.history = RoundHistory(puzzle.position)
        self.hunter = puzzle.position.to_move or 0

    @property
    def view(self) -> View:
        return self.history.view(EVERYTHING)

    @property
    def moves_left(self) -> int:
        return self.puzzle.moves - (len(self.history.moves) + 1) // 2

    @property
    def verdict(self) -> Verdict:
        pairs = zip(self.puzzle.position.gangs, self.view.gangs, strict=True)
        lost = [before.leaders > now.leaders for before, now in pairs]
        if any(lost):
            return Verdict.WRONG if lost[self.hunter] else Verdict.RIGHT
        return Verdict.OPEN if self.moves_left else Verdict.WRONG

    @property
    def awaits_reply(self) -> bool:
        return self.verdict is Verdict.OPEN and self.view.to_move != self.hunter

    def actions(self) -> list[Action]:
        mine = self.verdict is Verdict.OPEN and not self.awaits_reply
        return self.history.actions(EVERYTHING) if mine else []

    def play(self, action: Action) -> TurnViews:
        return self.history.play(action, EVERYTHING)
