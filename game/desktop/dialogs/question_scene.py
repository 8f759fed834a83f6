"""A question with a few answers, and a way back."""

from collections.abc import Callable, Sequence
from functools import partial

from components.lobby import RefusedError
from game.desktop.core.app import App
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Margin
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene

Reply = tuple[str, Callable[[], object]]  # a button's label, and what pressing it does


class QuestionScene(WidgetScene):
    """Asks before something is done. It closes before it calls the chosen answer."""

    overlay = True

    def __init__(
        self, app: App, title: str, body: str, answers: Sequence[Reply], focus: str = "back"
    ) -> None:
        super().__init__(app)
        self._title, self._body, self._answers = title, body, answers
        self.focus = focus  # by default, a stray press does no harm

    def layout(self) -> Widget:
        answers = [
            Button(f"answer {number}", label, partial(self._give, answer))
            for number, (label, answer) in enumerate(self._answers)
        ]
        content = Column(
            Paragraph(self._body, EXPLANATION, align=0.5),
            Margin(Column(*answers, back_button(self.back)), across=Gap.VAST, bottom=Gap.SMALL),
            gap=Gap.LARGE,
        )
        return dialog(self._title, content, Width.NARROW)

    def _give(self, answer: Callable[[], object]) -> None:
        self.app.stack.pop()
        try:
            answer()
        except RefusedError as refusal:  # a phone has changed the game since this was asked
            self.app.notices.show(str(refusal))
