"""Draws the paper on which a Shroom's parts are moved, with a line around the chosen one."""

from components.table.pieces import Shroom
from game.desktop.core.control import Control
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.pictures import SquarePicture
from game.desktop.ui.widget import Ui
from game.desktop.workshop.shroom.mover import Mover
from game.desktop.workshop.shroom.paper import draw_paper
from game.desktop.workshop.shroom.part_pictures import piece_outline, some_pieces
from game.workshop.part_painting import attached
from resources import shroom_layers
from resources.shroom_paint import SIDE

MOVE_CONTROL = "move area"  # the paper's name among the scene's controls
_CHOSEN, _HELD = (0, 150, 255), (255, 150, 0)


class MoveArea(SquarePicture):
    """Shows a Shroom with any part that is being carried, and passes input on to the mover."""

    def __init__(self, shroom: Shroom, mover: Mover) -> None:
        super().__init__(SIDE)
        self._shroom, self._mover = shroom, mover

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, mover = ui.canvas, self._mover
        paper, spot = draw_paper(canvas, box)
        mover.place_paper(paper)
        if mover.chosen:
            self._draw_pieces(canvas, spot, paper.w / SIDE)
        else:
            draw_shroom(canvas, self._shroom, spot, None)
        canvas.layer()
        steer = mover.steer if mover.steering else None
        if ui.add(MOVE_CONTROL, Control(paper, mover.press, steer)):
            focus_ring(canvas, paper.inset(-4), ui.time, 6)

    def _draw_pieces(self, canvas: Canvas, spot: Spot, scale: float) -> None:
        """A part that is being carried is a picture of its own, so nothing is painted afresh."""
        mover, look = self._mover, shroom_layers.look_of(attached(self._shroom))
        number = [piece.place for piece in shroom_layers.pieces(look)].index(mover.chosen)
        x, y = spot.x + mover.carried[0] * scale, spot.y + mover.carried[1] * scale
        held = mover.steering or any(mover.carried)
        if held:
            canvas.put((some_pieces, (look, 0, number, spot.size)), spot.x, spot.y)
            canvas.put((some_pieces, (look, number, number + 1, spot.size)), x, y)
            canvas.put((some_pieces, (look, number + 1, None, spot.size)), spot.x, spot.y)
        else:
            draw_shroom(canvas, self._shroom, spot, None)
        outline = (piece_outline, (look, number, spot.size))
        canvas.put(outline, x, y, tint=_HELD if held else _CHOSEN)
