"""Where the field and its panels stand on the screen."""

from game.desktop.render.boxes import Box
from game.desktop.ui.theme import Gap, Width
from game.desktop.ui.widget import Ui, Widget

# The floor is one large cached picture, so every screen shows the field at this size.
FIELD = Box.around(640, 380, 716, 716)
_FRAME = 18  # the room around the field for its frame and its coordinates


class FieldPage(Widget):
    """Puts the field between two sidebars, or to the right of one wide panel."""

    def __init__(self, left: Widget, field: Widget, right: Widget | None = None) -> None:
        self._left, self._field, self._right = left, field, right

    def draw(self, ui: Ui, box: Box) -> None:
        page = Box(box.x + Gap.SMALL, box.y + Gap.TINY, box.w - 2 * Gap.SMALL, box.h - 2 * Gap.TINY)
        right = page._replace(x=page.right - Width.SIDEBAR, w=Width.SIDEBAR)
        frame_ends = right.x - Gap.SMALL if self._right else page.right
        field = Box(frame_ends - _FRAME - FIELD.w, page.cy - FIELD.h / 2, FIELD.w, FIELD.h)
        left = page._replace(w=field.x - _FRAME - Gap.SMALL - page.x)
        ui.canvas.start_underlay()
        # The field goes first, so that it takes a lost focus and its particles pass under words.
        self._field.draw(ui, field)
        ui.canvas.layer()
        self._left.draw(ui, left)
        if self._right:
            self._right.draw(ui, right)
