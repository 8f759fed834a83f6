"""One lesson: a coach, a small field, and a move to find."""

from components.actions import Action
from components.lobby import Person
from components.world import PUBLIC
from game.desktop.app import App
from game.desktop.board.arena import Arena
from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.scenes.board_scene import SPAN, BoardScene
from game.desktop.theme import ALARM, FADED, GLOW, GOLD, WELL
from game.desktop.widgets.buttons import button
from game.desktop.widgets.notes import notes_panel
from game.desktop.widgets.portraits import portrait
from game.desktop.widgets.prompts import Prompt, prompt_bar
from game.match.coach import LEARNER, Coach, Verdict
from levels.lessons import lessons
from resources.controls import Intent
from resources.words import say

FIELD = Box.around(896, 380, SPAN, SPAN)
_LOOKS = {Verdict.OPEN: (GOLD, ""), Verdict.RIGHT: (GLOW, "cheer"), Verdict.WRONG: (ALARM, "gasp")}


class LessonScene(BoardScene):
    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._begin(name)

    def update(self, seconds: float) -> None:
        self.arena.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        coach, arena = self.coach, self.arena
        arena.show(coach.bout.view(LEARNER), coach.actions())
        arena.draw(canvas)
        canvas.layer()
        verdict = Verdict.OPEN if arena.busy else coach.verdict
        key, (tint, mood) = f"lesson.{self.name}.step{coach.number + 1}", _LOOKS[verdict]
        canvas.panel(Box(8, 4, 500, 476), edge=tint, radius=22, line=3)
        portrait(canvas, Person("", 2), 74, 78, 100, self.app.time, mood)
        canvas.text(say(f"lesson.{self.name}.title"), 136, 52, 30, 356, GOLD)
        steps = len(lessons()[self.name].steps)
        canvas.text(say("lesson.step", step=coach.number + 1, steps=steps), 136, 92, 18, 340, FADED)
        words = say(f"{key}.done" if verdict is Verdict.RIGHT else f"{key}.teach")
        canvas.paragraph(words, Box(32, 132, 454, 176), 22)
        canvas.panel(Box(24, 314, 468, 80), WELL, WELL)
        task = say(f"{key}.task" if verdict is Verdict.OPEN else f"lesson.{verdict}")
        height = min(76, canvas.height(task, 440, 20))
        canvas.paragraph(task, Box(38, 354 - height / 2, 440, height + 1), 20, tint, align=0.5)
        self._draw_button(canvas, Box(24, 408, 468, 56), verdict)
        notes_panel(canvas, Box(8, 488, 500, 268), () if arena.busy else arena.notes())
        leave = Prompt(Intent.BACK, say("lesson.leave"), "left", self.back)
        prompt_bar(self, canvas, self.board_prompts(leave), FIELD.cx)

    def _draw_button(self, canvas: Canvas, box: Box, verdict: Verdict) -> None:
        if verdict is Verdict.OPEN:
            show = None if self.arena.busy else lambda: self.arena.point_out(self.coach.answer)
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
        self.name, self.coach = name, Coach(lessons()[name])
        self._set_stage()

    def _set_stage(self) -> None:
        bout, names = self.coach.bout, say("lesson.cast").split()
        seats = [Person(names[gang], None, colour=gang * 2) for gang in range(2)]
        self.arena = Arena(self, FIELD, bout, bout.view(LEARNER), seats, self._play)

    def _play(self, action: Action) -> None:
        self._chapters = self.coach.play(action)
        if self.coach.finished:
            done = dict.fromkeys((*self.app.settings.lessons_done, self.name))
            self.app.change(lessons_done=tuple(done))
        self._perform()

    def _perform(self) -> None:
        if self._chapters:
            chapter = self._chapters.pop(0)
            self.arena.perform(chapter[LEARNER], chapter[PUBLIC], self._perform)
        else:
            self.focus = "go"
            self.app.sound("join" if self.coach.verdict is Verdict.RIGHT else "refuse")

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
