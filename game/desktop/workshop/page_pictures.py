"""Shows a page that is to be printed: large, or as a tile that can be ticked."""

import io
from collections.abc import Callable

from PIL import Image

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, EDGE, FADED, GOLD, WELL, WHITE, blend
from game.desktop.ui.buttons import draw_plate
from game.desktop.ui.text import Text
from game.desktop.ui.theme import SMALL_TEXT, Gap, PictureSize
from game.desktop.ui.widget import Ui, Widget
from game.workshop.paper.marks import Size
from resources.art import Cutout

_LABEL, _TICK = 34, 34
_LEFT_OUT = (110, 104, 112)  # this dims a page that will not be printed


def _paint(zoom: float, jpeg: bytes, width: float, height: float) -> Cutout:
    size = (max(1, round(width * zoom)), max(1, round(height * zoom)))
    image = Image.open(io.BytesIO(jpeg)).resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    return Cutout(image.convert("RGBA"), 0, 0)


class PagePicture(Widget):
    """Shows a page as large as fits. Until its `jpeg` has been drawn, it shows an hourglass."""

    def __init__(self, jpeg: bytes | None, paper: Size, *, dimmed: bool = False) -> None:
        self._jpeg, self.paper, self._dimmed = jpeg, paper, dimmed

    def draw(self, ui: Ui, box: Box) -> None:
        scale = min(box.w / self.paper[0], box.h / self.paper[1])
        page = Box.around(box.cx, box.cy, *(side * scale for side in self.paper)).rounded()
        if self._jpeg is None:
            ui.canvas.panel(page, blend(WELL, WHITE, 0.12), EDGE, radius=4)
            ui.canvas.art("menu/hourglass", page.cx, page.cy, PictureSize.BADGE)
        else:
            picture = (_paint, (self._jpeg, page.w, page.h))
            ui.canvas.put(picture, page.x, page.y, tint=_LEFT_OUT if self._dimmed else WHITE)


class PageTile(Widget):
    """Shows a small page over its name, with a tick if it is to be printed."""

    def __init__(
        self, name: str, label: str, page: PagePicture, ticked: bool, press: Callable[[], object]
    ) -> None:
        self._name, self._label, self._page = name, label, page
        self._ticked, self._press = ticked, press

    def draw(self, ui: Ui, box: Box) -> None:
        width, height = self._page.paper
        snug = (box.w - 2 * Gap.SMALL) * height / width + 2 * Gap.SMALL + _LABEL + _TICK
        box = Box.around(box.cx, box.cy, box.w, min(box.h, snug)).rounded()
        # A finger cannot hover, so its first tap only shows the page large.
        draw_plate(ui, self._name, Control(box, self._press, careful=True))
        inside = box.inset(Gap.SMALL)
        self._page.draw(ui, inside._replace(h=inside.h - _LABEL + Gap.TINY))
        style = SMALL_TEXT if self._ticked else SMALL_TEXT.in_colour(FADED)
        label = Box(box.x + Gap.TINY, box.bottom - _LABEL - Gap.TINY, box.w - Gap.SMALL, _LABEL)
        Text(self._label, style, 0.5).draw(ui, label)
        tick = Box(box.right - _TICK - Gap.TINY, box.y + Gap.TINY, _TICK, _TICK)
        fill, edge = (GOLD, BARK) if self._ticked else (WELL, FADED)
        ui.canvas.panel(tick, fill, edge, radius=9)
        if self._ticked:
            ui.canvas.icon("check", tick.cx, tick.cy, PictureSize.TINY + Gap.TINY, BARK)
