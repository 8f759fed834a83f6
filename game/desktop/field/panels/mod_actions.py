"""Buttons for the actions that name no tile, which only mods have."""

from collections.abc import Callable
from functools import partial

from components.actions import Action
from game.compat.drawn_controls import Pager, plate
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.tile_menu import special
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD
from game.desktop.render.text_fitting import clipped
from game.rounds.notes import action_name
from resources import art

MOST, PITCH = 3, 54


class ModActionButtons:
    def __init__(self, scene: Scene, board: BoardWidget, play: Callable[[Action], object]) -> None:
        self._scene, self._board, self._play = scene, board, play
        self._pager = Pager(scene, MOST)

    def draw(self, canvas: Canvas, column: Box) -> Box:
        """Returns what is left of the column."""
        actions, view = self._board.picker.specials, self._board.stage.view
        box = column._replace(h=PITCH - 8)
        for number, action in self._pager.part(list(enumerate(actions))):
            control = Control(box, partial(self._play, action), careful=True)
            plate(self._scene, canvas, special(number), control)
            if art.exists(action.verb):
                colour = self._board.stage.colours[view.to_move or 0]
                canvas.art(action.verb, box.x + 28, box.cy, 38, colour)
            else:
                canvas.icon("star", box.x + 28, box.cy, 22, GOLD)
            label = clipped(action_name(view, action), box.w - 66)
            canvas.text(label, box.x + 54, box.cy, 19, box.w - 64)
            box = box._replace(y=box.y + PITCH)
        if len(actions) > MOST:
            self._pager.draw(canvas, box)
            box = box._replace(y=box.y + PITCH)
        return Box(column.x, box.y, column.w, column.bottom - box.y)
