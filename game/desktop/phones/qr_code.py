"""Draws a link as a QR code."""

from functools import lru_cache

from PIL import Image

from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, NIGHT
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.widget import Ui
from resources.art import Cutout

QUIET_MODULES = 4  # the clear border that a scanner needs
_RADIUS = 10


class QrCode(SquarePicture):
    """Shows a link, dark on light. It shrinks to fit a box that is smaller than its size."""

    def __init__(self, link: str, size: float) -> None:
        super().__init__(size)
        self._link = link

    def draw(self, ui: Ui, box: Box) -> None:
        side = int(min(self.size, box.w, box.h))
        ui.canvas.put((_paint, (self._link, side)), box.cx - side / 2, box.cy - side / 2)


@lru_cache(maxsize=4)
def _modules(link: str) -> Image.Image:
    """Make a mask with one pixel for each module, which is lit where the code is dark."""
    import segno  # it is slow to import, and is not needed until phones are on

    rows = segno.make_qr(link, error="L").matrix
    data = bytes(255 * bool(module) for row in rows for module in row)
    return Image.frombytes("L", (len(rows), len(rows)), data)


def _paint(zoom: float, link: str, side: int) -> Cutout:
    """Every module gets the same whole number of pixels, so that none is blurred."""
    plate = f'<rect width="{side}" height="{side}" rx="{_RADIUS}" fill="rgb{CREAM}"/>'
    blank, modules = pictures.shape(zoom, f"0 0 {side} {side}", plate), _modules(link)
    image = blank.image.copy()
    width = modules.width * max(1, image.width // (modules.width + 2 * QUIET_MODULES))
    corner = (image.width - width) // 2
    image.paste((*NIGHT, 255), (corner, corner), modules.resize((width, width), 0))
    return Cutout(image, blank.left, blank.top)
