"""The list of lessons."""

from functools import partial

from game.compat.drawn_controls import back_button, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.learn.lesson_scene import LessonScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GLOW, GOLD
from game.desktop.ui.menu_backdrop import menu_backdrop
from levels.lessons import lessons
from resources.words import say

COLUMNS = 3


class LessonListScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = next((name for name in lessons() if name not in app.settings.lessons_done), "")

    def draw(self, canvas: Canvas) -> None:
        menu_backdrop(canvas, say("lesson.title"), say("lesson.about"), self.app.time)
        for number, (name, lesson) in enumerate(lessons().items()):
            row, column = divmod(number, COLUMNS)
            box = Box(70, 164 + row * 168, 1140, 150).columns(COLUMNS, 18)[column]
            plate(self, canvas, name, Control(box, partial(self._begin, name)))
            canvas.art("fx/glow", box.x + 66, box.cy, 150, tint=GOLD, alpha=0.22, glow=True)
            canvas.art(lesson.picture, box.x + 66, box.cy + 6, 92, number % 4)
            title = f"{number + 1}. {say(f'lesson.{name}.title')}"
            canvas.text(title, box.x + 130, box.y + 34, 22, box.w - 142, GOLD)
            words = Box(box.x + 130, box.y + 56, box.w - 142, 84)
            canvas.paragraph(say(f"lesson.{name}.about"), words, 17, FADED)
            if name in self.app.settings.lessons_done:
                canvas.icon("check", box.x + 24, box.y + 24, 24, GLOW)
        back_button(self, canvas, Box.around(640, 708, 240, 56))
        menu_prompts(self, canvas)

    def _begin(self, name: str) -> None:
        self.app.stack.push(LessonScene(self.app, name))
