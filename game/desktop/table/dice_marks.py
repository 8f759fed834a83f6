"""Lets the dice in the middle be pressed: to keep some of them, or to roll them."""

from collections.abc import Mapping
from functools import partial

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD
from game.desktop.table.answer_picker import AnswerButton, AnswerPicker
from game.desktop.tabletop.dice import dice_in_line
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.widget import Ui, Widget
from game.session.table.game_features import dice_to_keep


class DiceToKeep(Widget):
    """Makes a control of each die, and puts a lock on those that are kept."""

    def __init__(self, stage: TableStage, picker: AnswerPicker) -> None:
        self._stage, self._picker = stage, picker

    def draw(self, ui: Ui, box: Box) -> None:
        if not self._picker.keeping:
            return
        count = len(dice_to_keep(self._stage.view))
        for place, die in enumerate(dice_in_line(self._stage.layout.dice(0), count), 1):
            focused = ui.add(f"die {place}", Control(die, partial(self._picker.keep, place)))
            if place in self._picker.kept:
                ui.canvas.panel(die.inset(-3), None, GOLD, radius=die.w / 5, line=6)
                ui.canvas.art("table/lock", die.right - 8, die.y + 6, round(die.w * 0.5))
            if focused:
                focus_ring(ui.canvas, die.inset(-2), ui.time, die.w / 5)


class DiceToRoll(Widget):
    """A press on the dice does the same as the button that rolls them."""

    def __init__(self, stage: TableStage, buttons: Mapping[str, AnswerButton]) -> None:
        self._stage = stage
        # The button "roll" is left out, since a press on a die then keeps that die.
        self._rolls = [it for name, it in buttons.items() if it.icon == "dice" and name != "roll"]

    def draw(self, ui: Ui, box: Box) -> None:
        layout = self._stage.layout
        if layout.shared_dice and len(self._rolls) == 1:
            first, *_, last = dice_in_line(layout.dice(0), layout.parts.dice) * 2
            line = first._replace(w=last.right - first.x)
            if ui.add("dice", Control(line, self._rolls[0].press)):
                focus_ring(ui.canvas, line, ui.time, first.w / 5)
