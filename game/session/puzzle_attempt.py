"""One attempt at a puzzle, with nothing hidden."""

from components.actions import Action
from components.views import Story, View
from components.world import EVERYTHING, Viewer
from game.base.background_worker import Worker
from game.bots.field.goal_search import reply_to, way_to
from game.rounds.history import RoundHistory, TurnViews
from game.session.lesson_coach import Verdict
from levels.puzzles import Puzzle, PuzzleGoal


class PuzzleAttempt:
    """Plays a puzzle against the best replies, and says whether its goal has been reached."""

    viewer: Viewer = EVERYTHING

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.goal, self.moves = puzzle.goal, puzzle.moves
        self.history = RoundHistory(puzzle.position)
        self.hunter = puzzle.position.to_move or 0  # the player's gang, whatever the goal

    @property
    def view(self) -> View:
        return self.history.view(EVERYTHING)

    @property
    def moves_left(self) -> int:
        return self.moves - (len(self.history.moves) + 1) // 2

    @property
    def verdict(self) -> Verdict:
        pairs = zip(self.puzzle.position.gangs, self.view.gangs, strict=True)
        lost = [before.leaders > now.leaders for before, now in pairs]
        if self.goal is PuzzleGoal.SAVE:
            return self._verdict_on_saving(lost[self.hunter])
        if any(lost):
            return Verdict.WRONG if lost[self.hunter] else Verdict.RIGHT
        return Verdict.OPEN if self.moves_left else Verdict.WRONG

    @property
    def awaits_reply(self) -> bool:
        return self.verdict is Verdict.OPEN and self.view.to_move != self.hunter

    def actions(self) -> list[Action]:
        mine = self.verdict is Verdict.OPEN and not self.awaits_reply
        return self.history.actions(EVERYTHING) if mine else []

    def stories(self, last: int) -> list[Story]:
        return self.history.stories(EVERYTHING, last)

    def play(self, action: Action) -> TurnViews:
        return self.history.play(action, EVERYTHING)

    def reply(self, worker: Worker, seconds: float) -> Action | None:
        """Return the enemy's move. Ask again every frame until there is one."""
        written = self._next_in_solution()
        return written or worker.ask(seconds, reply_to, self.goal, self.view, self.moves_left)

    def hint(self, worker: Worker, seconds: float) -> tuple[Action, ...] | None:
        """Return a move that still succeeds, if any does. It is None while that is worked out."""
        if written := self._next_in_solution():
            return (written,)
        return worker.ask(seconds, way_to, self.goal, self.view, self.moves_left)

    def _next_in_solution(self) -> Action | None:
        """While play follows the written solution, the player sees what its theme promises."""
        played, actions = tuple(self.history.moves), self.history.actions(EVERYTHING)
        written = self.puzzle.solution[: len(played) + 1]
        return next((it for it in actions if (*played, str(it)) == written), None)

    def _verdict_on_saving(self, lost_a_leader: bool) -> Verdict:
        result = self.view.result
        if result is not None and self.hunter in result.winners:
            return Verdict.RIGHT
        if lost_a_leader:
            return Verdict.WRONG
        return Verdict.RIGHT if len(self.history.moves) == 2 * self.moves else Verdict.OPEN
