"""A question with a few answers, and a way back."""

from collections.abc import Callable, Sequence
from functools import partial

from game.compat.drawn_controls import back_button, button, dialog
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED
from game.desktop.ui.prompts import menu_prompts

Reply = tuple[str, Callable[[], object]]


class QuestionScene(Scene):
    overlay = True

    def __init__(
        self, app: App, title: str, body: str, answers: Sequence[Reply], focus: str = "back"
    ) -> None:
        super().__init__(app)
        self._title, self._body, self._answers = title, body, answers
        self.focus = focus  # by default, a stray press does no harm

    def draw(self, canvas: Canvas) -> None:
        words = round(canvas.height(self._body, 540, 19)) + 1
        box = Box.around(640, 384, 620, 196 + words + 66 * len(self._answers))
        dialog(canvas, box, self._title)
        canvas.paragraph(self._body, Box(370, box.y + 84, 540, words), 19, FADED, align=0.5)
        row = Box(430, box.y + 108 + words, 420, 54)
        for number, (label, answer) in enumerate(self._answers):
            button(self, canvas, f"answer {number}", row, label, partial(self._give, answer))
            row = row._replace(y=row.y + 66)
        back_button(self, canvas, row)
        menu_prompts(self, canvas)

    def _give(self, answer: Callable[[], object]) -> None:
        self.app.stack.pop()
        answer()
