"""Places words beside a picture, which gets narrower when the words need its room."""

from game.desktop.render.boxes import Box
from game.desktop.ui.containers import Row
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui, Widget

_SHARES_KEPT = (1, 0.85, 0.7, 0.55, 0.4, 0.25)


class BesidePicture(Widget):
    """The picture takes `part` of the width, or as much of that as lets the words fit."""

    def __init__(self, picture: Widget, words: Widget, part: float, gap: float = Gap.SMALL) -> None:
        self._picture, self._words, self._part, self._gap = picture, words, part, gap

    def height(self, ui: Ui, width: float) -> float:
        """This is what the words need beside the narrowest picture."""
        room = width - self._gap
        return self._words.height(ui, room - round(room * self._part * _SHARES_KEPT[-1]))

    def draw(self, ui: Ui, box: Box) -> None:
        room = box.w - self._gap
        widths = [round(room * self._part * kept) for kept in _SHARES_KEPT]
        fitting = (it for it in widths if self._words.height(ui, room - it) <= box.h)
        picture = Sized(self._picture, width=next(fitting, widths[-1]))
        Row(picture, Expand(self._words), gap=self._gap).draw(ui, box)
