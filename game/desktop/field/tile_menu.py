"""The small menu over a tile: which role to deploy, or whether to drop something."""

import math
from collections.abc import Callable
from functools import partial

from components.actions import Action
from components.field import TRAPPER
from components.views import View
from game.desktop.core.control import Control
from game.desktop.field.action_controls import option_name
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.move_picker import MovePicker
from game.desktop.figures.portraits import figure
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.buttons import draw_plate
from game.desktop.ui.widget import Ui, Widget
from game.rounds.narration import role_name
from game.rounds.notes import action_name
from resources.art import exists
from resources.controls import DIRECTIONS, Intent

HEIGHT, GAP = 108, 10  # of a button, and around it
_NARROWEST, _WIDEST_LABEL, _TEXT_SIZE = 96, 200, 16


class TileMenu(Widget):
    """Has a button for each action in the picker's menu. It floats by the cursor, in its box."""

    def __init__(
        self,
        stage: FieldStage,
        picker: MovePicker,
        play: Callable[[Action], object],
        set_focus: Callable[[str], None],
    ) -> None:
        self._stage, self._actions, self._cursor = stage, picker.menu, picker.cursor
        self._play, self._set_focus = play, set_focus

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, view = ui.canvas, self._stage.view
        labels = [clipped(_label(view, action), _WIDEST_LABEL) for action in self._actions]
        widest = max(canvas.width(label, _TEXT_SIZE) for label in labels)
        pitch = round(max(_NARROWEST, widest + 2 * GAP)) + GAP
        rows = math.ceil(len(labels) / ((box.w - GAP) // pitch))
        columns = math.ceil(len(labels) / rows)
        menu = self._by_the_cursor(columns * pitch + GAP, rows * (HEIGHT + GAP) + GAP, box)

        canvas.layer()
        canvas.cover(menu)
        canvas.panel(menu, edge=GOLD, radius=20)
        cells = menu.inset(GAP).cells(columns, rows, GAP)
        colour = self._stage.colours[view.to_move or 0]
        for number, (action, label) in enumerate(zip(self._actions, labels, strict=True)):
            cell, press = cells[number], partial(self._play, action)
            control = Control(cell, press, partial(self._nudge, number), careful=True)
            draw_plate(ui, option_name(number), control)
            canvas.art(_picture(view, action), cell.cx, cell.y + 52, 56, colour)
            canvas.text(label, cell.cx, cell.bottom - 17, _TEXT_SIZE, cell.w - 8, align=0.5)

    def _by_the_cursor(self, width: float, height: float, within: Box) -> Box:
        """Find a place above the cursor's tile, or below it if there is no room."""
        square = self._stage.grid.square(self._cursor)
        above = square.y - height - 14
        top = above if above > within.y else square.bottom + 10
        return Box(square.cx - width / 2, top, width, height).kept_in(within)

    def _nudge(self, number: int, direction: Intent) -> bool:
        """The arrows go round the menu, and never leave it."""
        across, down = DIRECTIONS[direction]
        self._set_focus(option_name((number + across + down) % len(self._actions)))
        return True


def _label(view: View, action: Action) -> str:
    if action.verb == "deploy":
        return role_name(action.role).capitalize()
    return action_name(view, action)


def _picture(view: View, action: Action) -> str:
    if action.verb == "deploy":
        return figure(action.role)
    role = view.role_at(action.origin)
    if action.verb == "drop" and role is None:
        return "mushroom/sunk"
    if action.verb == "drop" and ":" not in str(role):  # a mod's role may drop anything
        return "piece/trap" if role == TRAPPER else "piece/patch"
    if exists(action.verb):
        return action.verb
    if action.role or action.origin in view.caps():
        return figure(action.role or role)
    return "icon/star"
