"""What the screens that the guided first game passes through share."""

from game.desktop.render.canvas import Canvas
from game.desktop.ui.buttons import Button
from game.desktop.ui.theme import SMALL_BUTTON
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import CONTENT_AREA, WidgetScene, ui_for
from game.desktop.workshop.game.coach_bar import COACH_AREA, coach_bar, point_at
from game.workshop.guide import Advice, Guide
from resources.words import say


class CoachedScene(WidgetScene):
    """While its guide has something to say, that takes the place of the prompts."""

    guide: Guide
    pointed_at = ""  # the control that the guide's arrow is on

    def advice(self) -> Advice | None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        advice = self.advice() if self is self.app.stack.top else None
        if advice is None:
            super().draw(canvas)
            return
        ui = ui_for(self, canvas)
        self.layout().draw(ui, CONTENT_AREA)
        coach_bar(advice, self._guide_button()).draw(ui, COACH_AREA)
        if advice.control in self.controls:
            point_at(canvas, self.controls[advice.control].box, ui.time)

    def refocus(self) -> bool:
        """The focus follows the arrow whenever that moves, so that a pad need not hunt for it."""
        advice, before = self.advice(), self.pointed_at
        self.pointed_at = advice.control if advice and advice.control in self.controls else ""
        if self.pointed_at not in ("", before):
            self.focus = self.pointed_at
            return True
        return super().refocus()

    def _guide_button(self) -> Widget:
        if self.guide.running:
            return Button("leave guide", say("guide.leave"), self.guide.stop, style=SMALL_BUTTON)
        start = self.guide.start
        return Button("guide", say("guide.start"), start, "play", lit=True, style=SMALL_BUTTON)
