"""Shows a Shroom in Build-a-Shroom, whole or a part at a time."""

from components.table.pieces import Shroom
from game.desktop.core.tweens import ease_out
from game.desktop.figures.fireworks import Fireworks
from game.desktop.figures.shroomiez import draw_mat, draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD, gang_colour
from game.desktop.ui.widget import Ui, Widget
from game.desktop.workshop.shroom.part_pictures import part_alone
from resources.table_art import colour_of

_FIGURE_SHARE = 0.8  # of the box, which leaves room for horns and wings
_CHEERING_SHARE = 0.66  # and this for jumping too
_POP_SECONDS, _RAYS_DEGREES_A_SECOND = 0.5, 10


class StillShroom(Widget):
    """Draws a Shroom standing still, as large as its box allows."""

    def __init__(self, shroom: Shroom) -> None:
        self._shroom = shroom

    def draw(self, ui: Ui, box: Box) -> None:
        size = round(min(box.w, box.h) * _FIGURE_SHARE)
        y = box.cy + size // 9  # a figure's anchor is below its middle
        draw_shroom(ui.canvas, self._shroom, Spot(box.cx, y, size), None)


class LonePart(Widget):
    """Draws one part by itself, in a Shroom's skin and colour."""

    def __init__(self, part: str, shroom: Shroom) -> None:
        self._part, self._shroom = part, shroom

    def draw(self, ui: Ui, box: Box) -> None:
        skin, colour = self._shroom.skin, colour_of(self._shroom)
        # Whiskers and mouths are too dark to see without some light behind them.
        ui.canvas.art("fx/glow", box.cx, box.cy, round(1.4 * min(box.w, box.h)), alpha=0.6)
        ui.canvas.put((part_alone, (self._part, skin, colour, box.w, box.h)), box.cx, box.cy)


class CheeringShroom(Widget):
    """Draws a Shroom that popped up `age` seconds ago, and jumps for joy among fireworks."""

    def __init__(self, shroom: Shroom, fireworks: Fireworks, age: float) -> None:
        self._shroom, self._fireworks, self._age = shroom, fireworks, age

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, size = ui.canvas, round(box.h * _CHEERING_SHARE)
        spot, light = Spot(box.cx, box.cy + size // 7, size), gang_colour(colour_of(self._shroom))
        turn = ui.time * _RAYS_DEGREES_A_SECOND
        canvas.art("fx/glow", box.cx, box.cy, size, sx=2.2, tint=light, alpha=0.5, glow=True)
        canvas.art(
            "fx/rays", box.cx, box.cy, size, sx=1.9, angle=turn, tint=GOLD, alpha=0.35, glow=True
        )
        draw_mat(canvas, spot)
        scale = ease_out(min(1, self._age / _POP_SECONDS)) if ui.lively else 1
        draw_shroom(canvas, self._shroom, spot, ui.time, "happy", scale=scale)
        canvas.layer()
        self._fireworks.draw(canvas)
        canvas.layer()
