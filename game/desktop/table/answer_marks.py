"""Marks the pieces that answer a question, wherever on the table their sprites are."""

import math
from functools import partial
from itertools import zip_longest

from components.table.agenda import Answer
from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD
from game.desktop.table.answer_picker import AnswerPicker
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.widget import Ui, Widget

_SEAT_HEIGHT = 308  # from a player's name down to their Gems
_POINTER_ROOM = 40  # a target nearer than this to the top of the page has no pointer
_LIFT = 6  # of a card that is focused or picked


class AnswerTargets(Widget):
    """Makes a control of each card, Shroom and player that can be chosen."""

    def __init__(self, stage: TableStage, picker: AnswerPicker) -> None:
        self._stage, self._picker = stage, picker

    def draw(self, ui: Ui, box: Box) -> None:
        self._add_cards(ui)
        canvas, time = ui.canvas, ui.time
        for choice, play in self._picker.targets():
            name, target = self._target(choice)
            if ui.add(name, Control(target, play)):
                focus_ring(canvas, target.inset(2), time)
                if target.y > _POINTER_ROOM:
                    y = target.y + 6 + 4 * math.sin(time * 7)
                    canvas.art("table/pointer", target.cx, y, 34)
            else:
                pulse = 0.6 + 0.3 * math.sin(time * 5)
                canvas.panel(target.inset(-2), None, GOLD, alpha=pulse, radius=14)

    def _add_cards(self, ui: Ui) -> None:
        hand, sprites = self._stage.hand(), self._stage.sprites
        for number, (key, next_key) in enumerate(zip_longest(hand, hand[1:])):
            if self._picker.can_pick(key):
                card = sprites[key].goal.card()
                if next_key is not None:  # only the strip that the next card leaves uncovered
                    card = card._replace(w=min(card.w, sprites[next_key].goal.x - card.cx))
                ui.add(_card_name(number), Control(card, partial(self._picker.pick, key)))

    def _target(self, choice: Answer) -> tuple[str, Box]:
        """Return the name and the box of the control for a choice."""
        stage = self._stage
        assert stage.view.question is not None
        seat = stage.view.question.seat if choice.seat is None else choice.seat
        if choice.shroom is not None:
            return f"shroom {choice.shroom}", stage.sprites["shroom", choice.shroom].goal.figure()
        if choice.slot is not None:
            return f"row {seat} {choice.slot}", stage.sprites["row", seat, choice.slot].goal.card()
        return f"seat {seat}", stage.layout.plate(seat)._replace(h=_SEAT_HEIGHT)


class HandMarks(Widget):
    """Lifts the focused card and the picked cards above the rest of the hand."""

    def __init__(self, stage: TableStage, picker: AnswerPicker) -> None:
        self._stage, self._picker = stage, picker

    def draw(self, ui: Ui, box: Box) -> None:
        for number, key in enumerate(self._stage.hand()):
            sprite = self._stage.sprites[key]
            focused, picked = ui.focus == _card_name(number), key in self._picker.picked
            if sprite.delay > 0 or not (focused or picked):
                continue
            sprite.draw_as_card(ui.canvas, _LIFT)
            card = sprite.goal._replace(x=sprite.at.x, y=sprite.at.y - _LIFT).card()
            if focused:
                focus_ring(ui.canvas, card.inset(3), ui.time, 8)
            if picked:
                ui.canvas.art("table/medal", card.cx, card.bottom - 8, 30)
                ui.canvas.icon("check", card.cx, card.bottom - 8, 16, GOLD)


class FighterMark(Widget):
    """Marks the Shroom that a player has chosen from their team, until the battle begins."""

    def __init__(self, stage: TableStage, seat: int) -> None:
        self._stage, self._seat = stage, seat

    def draw(self, ui: Ui, box: Box) -> None:
        stage = self._stage
        fighter = stage.view.seats[self._seat].fighter
        if fighter is not None and stage.teamed and stage.view.battle is None:
            figure = stage.sprites["shroom", fighter].goal.figure()
            x, y = figure.x + 10, figure.y + 18
            ui.canvas.art("table/medal", x, y, 36)
            ui.canvas.icon("swords", x, y, 19, GOLD)


def _card_name(number: int) -> str:
    return f"card {number}"
