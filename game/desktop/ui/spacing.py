"""Containers that set the room that one widget gets: margins, sizes and alignment."""

from game.desktop.render.boxes import Box
from game.desktop.ui.theme import WIDENING
from game.desktop.ui.widget import Ui, Widget, Wrapper


class Margin(Wrapper):
    """Leaves space around its child. A side that is not named follows `across`, `down` or `gap`."""

    def __init__(
        self,
        child: Widget,
        gap: float = 0,
        *,
        across: float | None = None,
        down: float | None = None,
        left: float | None = None,
        top: float | None = None,
        right: float | None = None,
        bottom: float | None = None,
    ) -> None:
        super().__init__(child)
        across, down = _either(across, gap), _either(down, gap)
        self._left, self._top = _either(left, across), _either(top, down)
        self._across = self._left + _either(right, across)
        self._down = self._top + _either(bottom, down)

    def width(self, ui: Ui) -> float:
        return self.child.width(ui) + self._across

    def least_width(self, ui: Ui) -> float:
        return self.child.least_width(ui) + self._across

    def height(self, ui: Ui, width: float) -> float:
        return self.child.height(ui, width - self._across) + self._down

    def draw(self, ui: Ui, box: Box) -> None:
        x, y = box.x + self._left, box.y + self._top
        self.child.draw(ui, Box(x, y, box.w - self._across, box.h - self._down))


class Sized(Wrapper):
    """Asks for a set width or height, whatever its child would like."""

    rigid = True

    def __init__(
        self, child: Widget, *, width: float | None = None, height: float | None = None
    ) -> None:
        super().__init__(child)
        self._width, self._height = width, height

    def width(self, ui: Ui) -> float:
        return self.child.width(ui) if self._width is None else self._width

    def height(self, ui: Ui, width: float) -> float:
        return self.child.height(ui, width) if self._height is None else self._height


class Widening(Wrapper):
    """Asks for a set width, and for more when the text is at its largest."""

    rigid = True

    def __init__(self, child: Widget, width: float) -> None:
        super().__init__(child)
        self._width = width

    def width(self, ui: Ui) -> float:
        return round(self._width * WIDENING) if ui.canvas.largest_text else self._width


class FirstThatFits(Widget):
    """Shows the first of some widgets that gets all the width it would like, or else the last."""

    def __init__(self, *choices: Widget) -> None:
        self._choices = choices

    def width(self, ui: Ui) -> float:
        return self._choices[0].width(ui)

    def height(self, ui: Ui, width: float) -> float:
        return self._shown(ui, width).height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        self._shown(ui, box.w).draw(ui, box)

    def _shown(self, ui: Ui, width: float) -> Widget:
        return next((it for it in self._choices if it.width(ui) <= width), self._choices[-1])


class ByHeight(Wrapper):
    """Shows its child if the box is tall enough for it, and otherwise a `compact` widget."""

    def __init__(self, child: Widget, compact: Widget) -> None:
        super().__init__(child)
        self._compact = compact

    def draw(self, ui: Ui, box: Box) -> None:
        (self.child if self.child.height(ui, box.w) <= box.h else self._compact).draw(ui, box)


class ByTextSize(Widget):
    """Shows one widget as a rule, and another, or nothing, when the text is at its largest."""

    def __init__(self, usual: Widget, largest: Widget | None = None) -> None:
        self._usual, self._largest = usual, largest or Spacer(0)
        self.share, self.rigid = usual.share, usual.rigid

    def width(self, ui: Ui) -> float:
        return self._shown(ui).width(ui)

    def height(self, ui: Ui, width: float) -> float:
        return self._shown(ui).height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        self._shown(ui).draw(ui, box)

    def _shown(self, ui: Ui) -> Widget:
        return self._largest if ui.canvas.largest_text else self._usual


class Expand(Wrapper):
    """Takes a share of the room that the other children of a row or a column leave."""

    def __init__(self, child: Widget, share: float = 1) -> None:
        super().__init__(child)
        self.share = share


class Spacer(Widget):
    """Empty space. With no size, it takes the spare room in a row or a column."""

    def __init__(self, size: float | None = None, *, share: float = 1) -> None:
        self._size = size or 0
        self.share = share if size is None else 0

    def width(self, ui: Ui) -> float:
        return self._size

    def height(self, ui: Ui, width: float) -> float:
        return self._size

    def draw(self, ui: Ui, box: Box) -> None:
        """There is nothing to draw."""


class Align(Wrapper):
    """Gives its child only the room that it would like, at some place in the box.

    `x` and `y` run from 0, the left or the top, to 1. None makes the child fill that direction.
    """

    def __init__(self, child: Widget, x: float | None = 0.5, y: float | None = 0.5) -> None:
        super().__init__(child)
        self._x, self._y = x, y

    def height(self, ui: Ui, width: float) -> float:
        return self.child.height(ui, self._child_width(ui, width))

    def draw(self, ui: Ui, box: Box) -> None:
        width = self._child_width(ui, box.w)
        height = box.h if self._y is None else min(box.h, self.child.height(ui, width))
        x, y = box.x + (box.w - width) * (self._x or 0), box.y + (box.h - height) * (self._y or 0)
        self.child.draw(ui, Box(x, y, width, height).rounded())

    def _child_width(self, ui: Ui, room: float) -> float:
        return room if self._x is None else min(room, self.child.width(ui))


def _either(value: float | None, usual: float) -> float:
    return usual if value is None else value
