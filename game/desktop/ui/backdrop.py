"""Puts a picture behind a screen."""

from game.desktop.render.boxes import Box
from game.desktop.ui.widget import Ui, Widget, Wrapper


class Backdrop(Wrapper):
    """Puts a picture such as `scene/table` behind the whole window, and draws its child on it."""

    def __init__(self, picture: str, child: Widget) -> None:
        super().__init__(child)
        self._picture = picture

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.backdrop = self._picture
        self.child.draw(ui, box)
