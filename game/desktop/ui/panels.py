"""The frames that a scene's content stands in: a panel, a dialog and a menu page."""

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import EDGE, GOLD, PANEL, Colour, blend
from game.desktop.render.text_fitting import line_or_lines
from game.desktop.ui.menu_backdrop import HEADING_HEIGHT, menu_backdrop
from game.desktop.ui.spacing import Align, Margin, Widening
from game.desktop.ui.theme import DIALOG_RADIUS, HEADING, PANEL_RADIUS, Gap, Width
from game.desktop.ui.widget import Ui, Widget, Wrapper

_LANTERN_INSET, _TITLE_ROOM = 44, 86


class Panel(Wrapper):
    """A rounded plate behind its child."""

    def __init__(
        self,
        child: Widget,
        fill: Colour | None = PANEL,
        edge: Colour = EDGE,
        *,
        padding: float = Gap.MEDIUM,
        radius: float = PANEL_RADIUS,
        line: float = 2,
        alpha: float = 1,
    ) -> None:
        super().__init__(Margin(child, padding))
        self._fill, self._edge = fill, edge
        self._radius, self._line, self._alpha = radius, line, alpha

    def draw(self, ui: Ui, box: Box) -> None:
        radius, line, alpha = self._radius, self._line, self._alpha
        ui.canvas.panel(box, self._fill, self._edge, radius=radius, line=line, alpha=alpha)
        self.child.draw(ui, box)


class DialogFrame(Wrapper):
    """A panel with a title between two lanterns, and its content below them."""

    def __init__(self, title: str, content: Widget) -> None:
        super().__init__(Margin(content, Gap.LARGE, across=Gap.HUGE, top=_TITLE_ROOM))
        self._title = title

    def draw(self, ui: Ui, box: Box) -> None:
        draw_dialog_frame(ui.canvas, box, self._title)
        self.child.draw(ui, box)


def draw_dialog_frame(canvas: Canvas, box: Box, title: str) -> None:
    canvas.panel(box, edge=blend(EDGE, GOLD, 0.35), radius=DIALOG_RADIUS, line=3)
    line_or_lines(canvas, title, Box.around(box.cx, box.y + 46, box.w - 160, 60), *HEADING, 0.5)
    for x in (box.x + _LANTERN_INSET, box.right - _LANTERN_INSET):
        canvas.art("fx/glow", x, box.y + 34, 110, tint=GOLD, alpha=0.3, glow=True)
        canvas.art("ui/lantern", x, box.y + 27, 100)


def dialog(
    title: str, content: Widget, width: float = Width.DIALOG, *, tall: bool = False
) -> Widget:
    """Centre a dialog. It is as tall as its content, or as the screen if it is `tall`."""
    frame = Widening(DialogFrame(title, content), width)
    return Margin(Align(frame, y=None if tall else 0.5), Gap.MEDIUM)


class MenuPage(Widget):
    """A whole screen in the glade: a title, a line about it, and the content below them."""

    def __init__(
        self,
        title: str,
        about: str,
        content: Widget,
        width: float = Width.FULL,
        *,
        sidebars: bool = False,
    ) -> None:
        self._title, self._about, self._sidebars = title, about, sidebars
        column = Align(Widening(content, width), y=None)
        self._content = Margin(column, across=Gap.LARGE, top=HEADING_HEIGHT, bottom=Gap.LARGE)

    def draw(self, ui: Ui, box: Box) -> None:
        menu_backdrop(ui.canvas, self._title, self._about, ui.time, sidebars=self._sidebars)
        self._content.draw(ui, box)
