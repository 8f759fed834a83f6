"""One lesson: a coach, a small field, and a move to find."""

from components.actions import Action
from components.lobby import Person
from components.world import PUBLIC
from game.compat.drawn_controls import button, prompt_bar
from game.desktop.core.app import App
from game.desktop.field.board_scene import BoardScene
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.panels.notes import notes_panel
from game.desktop.learn.coach_panel import BUTTONS, FIELD, NOTES, coach_panel
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.prompts import Prompt
from game.session.lesson_coach import LEARNER, LessonCoach, Verdict
from levels.lessons import lessons
from resources.controls import Intent
from resources.words import say


class LessonScene(BoardScene):
    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._begin(name)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        coach, board = self.coach, self.board
        board.show(coach.history.view(LEARNER), coach.actions())
        board.draw(canvas)
        canvas.layer()
        verdict = Verdict.OPEN if board.busy else coach.verdict
        key, steps = f"lesson.{self.name}.step{coach.number + 1}", len(lessons()[self.name].steps)
        coach_panel(
            canvas,
            say(f"lesson.{self.name}.title"),
            say("lesson.step", step=coach.number + 1, steps=steps),
            say(f"{key}.done" if verdict is Verdict.RIGHT else f"{key}.teach"),
            say(f"{key}.task" if verdict is Verdict.OPEN else f"lesson.{verdict}"),
            verdict,
            self.app.time,
        )
        self._draw_button(canvas, BUTTONS, verdict)
        notes_panel(canvas, NOTES, () if board.busy else board.notes())
        leave = Prompt(Intent.BACK, say("lesson.leave"), "left", self.back)
        prompt_bar(self, canvas, self.board_prompts(leave), FIELD.cx)

    def _draw_button(self, canvas: Canvas, box: Box, verdict: Verdict) -> None:
        if verdict is Verdict.OPEN:
            show = None if self.board.busy else lambda: self.board.point_out(self.coach.answer)
            button(self, canvas, "go", box, say("lesson.show"), show, "eye")
        elif verdict is Verdict.WRONG:
            button(self, canvas, "go", box, say("lesson.again"), self._retry, "undo", lit=True)
        else:
            label = "lesson.next_lesson" if self._following else "lesson.finish"
            label = say(label if self.coach.finished else "lesson.next")
            button(self, canvas, "go", box, label, self._go_on, "right", lit=True)

    @property
    def _following(self) -> str | None:
        names = list(lessons())
        return next(iter(names[names.index(self.name) + 1 :]), None)

    def _begin(self, name: str) -> None:
        self.name, self.coach = name, LessonCoach(lessons()[name])
        self._set_stage()

    def _set_stage(self) -> None:
        bout, names = self.coach.history, say("lesson.cast").split()
        seats = [Person(names[gang], None, colour=gang * 2) for gang in range(2)]
        self.board = BoardWidget(self, FIELD, bout, bout.view(LEARNER), seats, self._play)

    def _play(self, action: Action) -> None:
        self._chapters = self.coach.play(action)
        if self.coach.finished:
            done = dict.fromkeys((*self.app.settings.lessons_done, self.name))
            self.app.change(lessons_done=tuple(done))
        self._perform()

    def _perform(self) -> None:
        if self._chapters:
            chapter = self._chapters.pop(0)
            self.board.perform(chapter[LEARNER], chapter[PUBLIC], self._perform)
        else:
            self.focus = "go"
            self.app.sounds.play("join" if self.coach.verdict is Verdict.RIGHT else "refuse")

    def _retry(self) -> None:
        self.coach.retry()
        self._set_stage()

    def _go_on(self) -> None:
        if not self.coach.finished:
            self.coach.go_on()
            self._set_stage()
        elif self._following:
            self.age = 0
            self._begin(self._following)
        else:
            self.back()
