"""One lesson: a coach, a small field, and a move to find."""

from collections.abc import Sequence
from functools import partial

from components.actions import Action
from components.world import PUBLIC
from game.desktop.core.app import App
from game.desktop.field.board_scene import BoardScene, board_hooks
from game.desktop.field.board_widget import BoardWidget
from game.desktop.learn.coach_panel import coach_panel, coached_field
from game.desktop.learn.example_players import red_and_blue
from game.desktop.ui.buttons import Button
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.widget import Widget
from game.rounds.history import TurnViews
from game.session.lesson_coach import LEARNER, LessonCoach, Verdict
from levels.lessons import lessons
from resources.controls import Intent
from resources.words import say


class LessonScene(BoardScene):
    """Takes the learner through a lesson's steps, and then on to the next lesson."""

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._begin(name)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def layout(self) -> Widget:
        coach, board = self.coach, self.board
        board.show(coach.history.view(LEARNER), coach.actions())
        verdict = Verdict.OPEN if board.busy else coach.verdict
        key, steps = f"lesson.{self.name}.step{coach.number + 1}", len(lessons()[self.name].steps)
        words = say(f"{key}.done" if verdict is Verdict.RIGHT else f"{key}.teach")
        panel = coach_panel(
            title=say(f"lesson.{self.name}.title"),
            subtitle=say("lesson.step", step=coach.number + 1, steps=steps),
            words=coach.reason if verdict is Verdict.WRONG else words,
            task=say(f"{key}.task" if verdict is Verdict.OPEN else f"lesson.{verdict}"),
            verdict=verdict,
            buttons=self._button(verdict),
        )
        return coached_field(panel, board)

    def prompts(self) -> Sequence[Prompt]:
        return self.board_prompts(Prompt(Intent.BACK, say("lesson.leave"), "left", self.back))

    def _button(self, verdict: Verdict) -> Widget:
        if verdict is Verdict.OPEN:
            return Button("go", say("lesson.show"), None if self.board.busy else self._show, "eye")
        if verdict is Verdict.WRONG:
            return Button("go", say("lesson.again"), self._retry, "undo", lit=True)
        if not self.coach.finished:
            label = say("lesson.next")
        else:
            label = say("lesson.next_lesson" if self._following else "lesson.finish")
        return Button("go", label, self._go_on, "right", lit=True)

    @property
    def _following(self) -> str | None:
        """This names the next lesson, unless this one is the last."""
        names = list(lessons())
        return next(iter(names[names.index(self.name) + 1 :]), None)

    def _begin(self, name: str) -> None:
        self.name, self.coach = name, LessonCoach(lessons()[name])
        self._new_board()

    def _new_board(self) -> None:
        history = self.coach.history
        view = history.view(LEARNER)
        self.board = BoardWidget(board_hooks(self), history, view, red_and_blue(), self._play)

    def _show(self) -> None:
        self.board.point_out(self.coach.answer)

    def _play(self, action: Action) -> None:
        turns = self.coach.play(action)
        if self.coach.finished:
            done = dict.fromkeys((*self.app.settings.lessons_done, self.name))
            self.app.change(lessons_done=tuple(done))
        self._perform(turns)

    def _perform(self, turns: list[TurnViews]) -> None:
        """Animate the turns one after another, and then give the verdict."""
        if turns:
            first, *rest = turns
            self.board.perform(first[LEARNER], first[PUBLIC], partial(self._perform, rest))
        else:
            self.focus = "go"
            self.app.sounds.play("join" if self.coach.verdict is Verdict.RIGHT else "refuse")

    def _retry(self) -> None:
        self.coach.retry()
        self._new_board()

    def _go_on(self) -> None:
        if not self.coach.finished:
            self.coach.go_on()
            self._new_board()
        elif self._following:
            self.fade_in_again()
            self._begin(self._following)
        else:
            self.back()
