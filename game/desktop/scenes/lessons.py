"""The list of lessons."""

from functools import partial

from game.desktop.app import App
from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.scene import Control, Scene
from game.desktop.scenes.lesson import LessonScene
from game.desktop.theme import FADED, GLOW, GOLD
from game.desktop.widgets.buttons import back_button, plate
from game.desktop.widgets.glade import glade
from game.desktop.widgets.prompts import menu_prompts
from levels.lessons import lessons
from resources.words import say

COLUMNS = 3


class Lessons(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = next((name for name in lessons() if name not in app.settings.lessons_done), "")

    def draw(self, canvas: Canvas) -> None:
        glade(canvas, say("lesson.title"), say("lesson.about"), self.app.time)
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
        self.app.push(LessonScene(self.app, name))
