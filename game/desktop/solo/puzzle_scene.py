"""One puzzle, against the best defence."""

from collections.abc import Sequence
from functools import partial

from components.actions import Action
from components.world import EVERYTHING, PUBLIC
from game.bots.field.forced_wins import best_defence, way_on
from game.desktop.core.app import App
from game.desktop.field.board_scene import BoardScene, board_hooks
from game.desktop.field.board_widget import BoardWidget
from game.desktop.learn.coach_panel import coach_panel, coached_field
from game.desktop.learn.example_players import red_and_blue
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Grid
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.widget import Widget
from game.session.lesson_coach import Verdict
from game.session.puzzle_attempt import PuzzleAttempt
from levels.puzzles import puzzles
from resources.controls import Intent
from resources.words import say

_MARKED_TURNS = 2  # the player's last move, and the reply


class PuzzleScene(BoardScene):
    """Lets the player try a puzzle, while the background worker finds the replies and hints."""

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._asking = False  # the player is waiting to be shown a move
        self._lost = False  # it turned out that no move still wins
        self._begin(name)

    def update(self, seconds: float) -> None:
        attempt, worker = self.attempt, self.app.worker
        self.board.update(seconds)
        if attempt.awaits_reply:
            reply = worker.ask(seconds, best_defence, attempt.view, attempt.moves_left)
            if reply is not None and not self.board.busy:
                self._play(reply)
        elif self._asking:
            winning = worker.ask(seconds, way_on, attempt.view, attempt.moves_left)
            if winning is not None:
                self._asking, self._lost = False, not winning
                for action in winning:
                    self.board.point_out(action)
                self.app.request_redraw()

    def layout(self) -> Widget:
        attempt, board = self.attempt, self.board
        stories = attempt.history.stories(EVERYTHING, _MARKED_TURNS)
        board.show(attempt.view, attempt.actions(), stories)
        verdict = Verdict.OPEN if board.busy else attempt.verdict
        panel = coach_panel(
            title=say("puzzle.name", number=list(puzzles()).index(self.name) + 1),
            subtitle=say("puzzle.goal", count=attempt.puzzle.moves),
            words=say(f"puzzle.{verdict}"),
            task=self._task(verdict),
            verdict=verdict,
            buttons=Grid([self._again_button(verdict), self._go_button(verdict)]),
        )
        return coached_field(panel, board)

    def prompts(self) -> Sequence[Prompt]:
        return self.board_prompts(Prompt(Intent.BACK, say("puzzle.title"), "left", self.back))

    def _again_button(self, verdict: Verdict) -> Widget:
        again, failed = partial(self._begin, self.name), verdict is Verdict.WRONG or self._lost
        return Button("again", say("puzzle.again"), again, "undo", lit=failed)

    def _go_button(self, verdict: Verdict) -> Widget:
        if verdict is not Verdict.RIGHT:
            show = self._show if self.board.picker.actions else None
            return Button("go", say("lesson.show"), show, "eye")
        names = list(puzzles())
        if self.name == names[-1]:
            return Button("go", say("lesson.finish"), self.back, "right", lit=True)
        onward = partial(self._begin, names[names.index(self.name) + 1])
        return Button("go", say("puzzle.next"), onward, "right", lit=True)

    def _task(self, verdict: Verdict) -> str:
        if verdict is not Verdict.OPEN:
            return say(f"puzzle.verdict.{verdict}")
        if self._lost:
            return say("puzzle.lost")
        if self._asking or not self.board.picker.actions:
            return say("puzzle.thinking")
        return say("puzzle.left", count=self.attempt.moves_left)

    def _begin(self, name: str) -> None:
        self.name, self.attempt = name, PuzzleAttempt(puzzles()[name])
        self._asking = self._lost = False
        seats = red_and_blue("puzzle.cast")
        if self.attempt.hunter != 0:  # the player is always Red
            seats.reverse()
        history, view = self.attempt.history, self.attempt.view
        self.board = BoardWidget(board_hooks(self), history, view, seats, self._play)

    def _show(self) -> None:
        """The puzzle lists its first move. Any later one has to be searched for."""
        attempt = self.attempt
        self._asking = bool(attempt.history.moves)
        if not self._asking:
            answer = next(it for it in attempt.actions() if str(it) == attempt.puzzle.answer)
            self.board.point_out(answer)

    def _play(self, action: Action) -> None:
        turn, self._asking = self.attempt.play(action), False
        if self.attempt.verdict is Verdict.RIGHT:
            done = dict.fromkeys((*self.app.settings.puzzles_done, self.name))
            self.app.change(puzzles_done=tuple(done))
        self.board.perform(turn[EVERYTHING], turn[PUBLIC], self._judge)

    def _judge(self) -> None:
        if (verdict := self.attempt.verdict) is not Verdict.OPEN:
            self.focus = "go" if verdict is Verdict.RIGHT else "again"
            self.app.sounds.play("join" if verdict is Verdict.RIGHT else "refuse")
