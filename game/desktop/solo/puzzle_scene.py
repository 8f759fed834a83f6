"""One puzzle, against the best defence."""

from functools import partial

from components.actions import Action
from components.lobby import Person
from components.world import EVERYTHING, PUBLIC
from game.bots.field.forced_wins import best_defence, way_on
from game.compat.drawn_controls import button, prompt_bar
from game.desktop.core.app import App
from game.desktop.field.board_scene import BoardScene
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.panels.notes import notes_panel
from game.desktop.learn.coach_panel import BUTTONS, FIELD, NOTES, coach_panel
from game.desktop.render.canvas import Canvas
from game.desktop.ui.prompts import Prompt
from game.session.lesson_coach import Verdict
from game.session.puzzle_attempt import PuzzleAttempt
from levels.puzzles import puzzles
from resources.controls import Intent
from resources.words import say


class PuzzleScene(BoardScene):
    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._asking = self._lost = False
        self._begin(name)

    def update(self, seconds: float) -> None:
        attempt, ask = self.attempt, partial(self.app.worker.ask, seconds)
        self.board.update(seconds)
        if attempt.awaits_reply:
            reply = ask(best_defence, attempt.view, attempt.moves_left)
            if reply is not None and not self.board.busy:
                self._play(reply)
        elif self._asking and (found := ask(way_on, attempt.view, attempt.moves_left)) is not None:
            self._asking, self._lost = False, not found
            for action in found:
                self.board.point_out(action)
            self.app.request_redraw()

    def draw(self, canvas: Canvas) -> None:
        attempt, board = self.attempt, self.board
        board.show(attempt.view, attempt.actions())
        board.draw(canvas, attempt.history.stories(EVERYTHING, 2))
        canvas.layer()
        verdict, names = Verdict.OPEN if board.busy else attempt.verdict, list(puzzles())
        place = names.index(self.name) + 1
        title, goal = (
            say("puzzle.name", number=place),
            say("puzzle.goal", count=attempt.puzzle.moves),
        )
        words = say(f"puzzle.{verdict}")
        coach_panel(canvas, title, goal, words, self._task(verdict), verdict, self.app.time)
        left, right = BUTTONS.columns(2, 12)
        again = partial(self._begin, self.name)
        lit = verdict is Verdict.WRONG or self._lost
        button(self, canvas, "again", left, say("puzzle.again"), again, "undo", lit=lit)
        if verdict is not Verdict.RIGHT:
            show = self._show if board.picker.actions else None
            button(self, canvas, "go", right, say("lesson.show"), show, "eye")
        elif place < len(names):
            onward = partial(self._begin, names[place])
            button(self, canvas, "go", right, say("puzzle.next"), onward, "right", lit=True)
        else:
            button(self, canvas, "go", right, say("lesson.finish"), self.back, "right", lit=True)
        notes_panel(canvas, NOTES, () if board.busy else board.notes())
        leave = Prompt(Intent.BACK, say("puzzle.title"), "left", self.back)
        prompt_bar(self, canvas, self.board_prompts(leave), FIELD.cx)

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
        sides = [int(gang != self.attempt.hunter) for gang in range(2)]
        seats = [Person(say("puzzle.cast").split()[side], None, colour=2 * side) for side in sides]
        self.board = BoardWidget(
            self, FIELD, self.attempt.history, self.attempt.view, seats, self._play
        )

    def _show(self) -> None:
        attempt = self.attempt
        self._asking = bool(attempt.history.moves)
        if not self._asking:
            self.board.point_out(
                next(a for a in attempt.actions() if str(a) == attempt.puzzle.answer)
            )

    def _play(self, action: Action) -> None:
        chapter, self._asking = self.attempt.play(action), False
        if self.attempt.verdict is Verdict.RIGHT:
            done = dict.fromkeys((*self.app.settings.puzzles_done, self.name))
            self.app.change(puzzles_done=tuple(done))
        self.board.perform(chapter[EVERYTHING], chapter[PUBLIC], self._judge)

    def _judge(self) -> None:
        if (verdict := self.attempt.verdict) is not Verdict.OPEN:
            self.focus = "go" if verdict is Verdict.RIGHT else "again"
            self.app.sounds.play("join" if verdict is Verdict.RIGHT else "refuse")
