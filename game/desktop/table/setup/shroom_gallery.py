"""Holds the parts of the gallery in which a player picks a Shroom."""

from components.table.pieces import Shroom
from game.desktop.core.control import Control
from game.desktop.figures.shroomiez import draw_shroom, magic_die, shroom_card
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.colours import WELL
from game.desktop.ui.buttons import Press, draw_plate
from game.desktop.ui.theme import BUTTON_RADIUS
from game.desktop.ui.widget import Ui, Widget

_DETAILS_WIDTH = 290


class ShroomChoice(Widget):
    """Shows one Shroom as a button. With nothing to `press`, it is faint, as one that is taken."""

    def __init__(
        self, name: str, shroom: Shroom, press: Press | None, *, lit: bool, grown: float
    ) -> None:
        """`grown` rises from 0 to 1 as the Shroom pops up."""
        self._name, self._shroom, self._press = name, shroom, press
        self._lit, self._grown = lit, grown

    def draw(self, ui: Ui, box: Box) -> None:
        if self._press is None:
            ui.canvas.panel(box, WELL, WELL, radius=BUTTON_RADIUS)
            focused, alpha = False, 0.25
        else:
            control = Control(box, self._press, careful=True)
            focused, alpha = draw_plate(ui, self._name, control, lit=self._lit), 1
        if self._grown > 0:
            spot, scale = Spot(box.cx, box.cy + 11, 96), min(1, self._grown) if ui.lively else 1
            time = ui.time if focused else 0
            draw_shroom(ui.canvas, self._shroom, spot, time, scale=scale, alpha=alpha)
        magic_die(ui.canvas, self._shroom, box.right - 19, box.bottom - 19, 20)


class ShroomDetails(Widget):
    """Shows the large card that tells all about one Shroom."""

    rigid = True

    def __init__(self, shroom: Shroom) -> None:
        self._shroom = shroom

    def width(self, ui: Ui) -> float:
        return _DETAILS_WIDTH

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.layer()  # whatever is beside it has a changing number of sprites
        shroom_card(ui.canvas, self._shroom, box, ui.time)
