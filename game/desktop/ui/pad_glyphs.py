"""Draws a pad's button as it looks on the pad in the player's hands."""

from typing import NamedTuple

from game.desktop.platform.pad_models import PadFamily
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, CREAM, WHITE, Colour
from game.desktop.ui.widget import Ui, Widget

_SIZE = 28
_WIDTHS = {"bumper-left": 40, "bumper-right": 40, "stick": 36}
_GREEN, _RED, _BLUE, _YELLOW = (134, 222, 110), (255, 138, 124), (130, 192, 255), (255, 219, 92)
_PINK = (250, 160, 226)


class Glyph(NamedTuple):
    """A glyph is a mark on a plate. Both are drawings in `resources/art/pad`."""

    mark: str
    plate: str = "round"
    fill: Colour = CREAM
    ink: Colour = BARK
    caption: str = ""  # the phrase that names a button whose mark is hard to tell


def _dark(mark: str, ink: Colour = WHITE) -> Glyph:
    return Glyph(mark, "round-dark", WHITE, ink)


def _sides(shoulder: str, stick: str) -> dict[str, Glyph]:
    """Make the glyphs that come in pairs, whose marks start with an L or an R."""
    return {
        "leftshoulder": Glyph(f"l{shoulder}", "bumper-left"),
        "rightshoulder": Glyph(f"r{shoulder}", "bumper-right"),
        "leftstick": Glyph(f"l{stick}", "stick"),
        "rightstick": Glyph(f"r{stick}", "stick"),
    }


GLYPHS = {
    PadFamily.DECK: {
        **{letter: Glyph(letter) for letter in "abxy"},
        **_sides("1", "3"),
        "back": Glyph("view", caption="pad.view"),
        "start": Glyph("menu", caption="pad.menu"),
    },
    PadFamily.XBOX: {
        "a": Glyph("a", fill=_GREEN),
        "b": Glyph("b", fill=_RED),
        "x": Glyph("x", fill=_BLUE),
        "y": Glyph("y", fill=_YELLOW),
        **_sides("b", "s"),
        "back": Glyph("view", caption="pad.view"),
        "start": Glyph("menu", caption="pad.menu"),
    },
    PadFamily.PLAYSTATION: {
        "a": _dark("cross", _BLUE),
        "b": _dark("circle", _RED),
        "x": _dark("square", _PINK),
        "y": _dark("triangle", _GREEN),
        **_sides("1", "3"),
        "back": Glyph("create", caption="pad.create"),
        "start": Glyph("menu", caption="pad.options"),
    },
    PadFamily.SWITCH: {
        **{letter: _dark(letter) for letter in "abxy"},
        **_sides("", "s"),
        "back": _dark("minus"),
        "start": _dark("plus"),
    },
}


class PadGlyph(Widget):
    """The picture of one button of a family of pads."""

    rigid = True

    def __init__(self, family: PadFamily, button: str) -> None:
        self._glyph = GLYPHS[family][button]

    def width(self, ui: Ui) -> float:
        return _WIDTHS.get(self._glyph.plate, _SIZE)

    def height(self, ui: Ui, width: float) -> float:
        return _SIZE

    def draw(self, ui: Ui, box: Box) -> None:
        mark, plate, fill, ink, _ = self._glyph
        ui.canvas.art(f"pad/{plate}", box.cx, box.cy, _SIZE, tint=fill)
        ui.canvas.art(f"pad/{mark}", box.cx, box.cy, _SIZE, tint=ink)
