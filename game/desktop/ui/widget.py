"""What every widget is, and all that a widget is given to work with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.desktop.core.control import Control
from game.desktop.core.devices import Device
from game.desktop.platform.pad_models import PadFamily
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from resources.controls import Intent


@dataclass(frozen=True, slots=True)
class Ui:
    """One frame's data and callbacks. A widget gets this, and never its scene or the app."""

    canvas: Canvas
    add: Callable[[str, Control], bool]  # lists a control, and says whether it has the focus
    focus: str  # the focused control's name; empty under a dialog
    on_top: bool  # no dialog covers the scene
    time: float  # for idle motion
    lively: bool  # whether idle motion is running
    device: Device
    keys: Mapping[Intent, str]
    buttons: Mapping[Intent, str]
    pad_family: PadFamily = PadFamily.DECK


class Widget:
    """A part of a screen. It says how much room it would like, and draws in the box that it gets.

    Scenes build most widgets afresh for each frame, so those keep no state. One that must, such as
    `BoardWidget`, is made once and kept by its scene.
    """

    share = 0.0  # its share of the spare room in a row or a column
    rigid = False  # it keeps its size when a row or a column is short of room
    gives_way = False  # it is a picture that loses up to half its room before any words lose theirs

    def width(self, ui: Ui) -> float:
        return 0

    def least_width(self, ui: Ui) -> float:
        """Below this width, one of its words would be broken or squeezed."""
        return 0

    def height(self, ui: Ui, width: float) -> float:
        """Text wraps, so a widget's height may depend on the width that it gets."""
        return 0

    def draw(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError


class Wrapper(Widget):
    """A widget around one other, which it measures and draws unless a subclass does otherwise."""

    def __init__(self, child: Widget) -> None:
        self.child = child

    def width(self, ui: Ui) -> float:
        return self.child.width(ui)

    def least_width(self, ui: Ui) -> float:
        return self.child.least_width(ui)

    def height(self, ui: Ui, width: float) -> float:
        return self.child.height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        self.child.draw(ui, box)
