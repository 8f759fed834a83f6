"""A question with a few answers, and a way back."""

from collections.abc import Callable, Sequence
from functools import partial

from game.desktop.app import App
from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.scene import Scene
from game.desktop.theme import FADED
from game.desktop.widgets.buttons import back_button, button, dialog
from game.desktop.widgets.prompts import menu_prompts

Answer = tuple[str, Callable[[], object]]


class Ask(Scene):
    overlay = True

    def __init__(
        self, app: App, title: str, body: str, answers: Sequence[Answer], focus: str = "back"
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
        self.app.pop()
        answer()
