"""Marks the pieces that answer a question, wherever on the table their sprites are."""

import math
from collections.abc import Mapping
from functools import partial

from components.table.agenda import Answer
from game.desktop.core.control import Control
from game.desktop.figures.table_pieces import stat_boxes
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD, WELL
from game.desktop.table.answer_picker import AnswerButton, AnswerPicker, value_name
from game.desktop.tabletop.placing import uncovered
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.buttons import Press, focus_ring
from game.desktop.ui.widget import Ui, Widget

_POINTER_ROOM = 40  # a target nearer than this to the top of the page has no pointer
_LIFT = 6  # of a card that is focused or picked


class AnswerTargets(Widget):
    """Makes a control of each card, Shroom and player that can be chosen."""

    def __init__(self, stage: TableStage, picker: AnswerPicker) -> None:
        self._stage, self._picker = stage, picker

    def draw(self, ui: Ui, box: Box) -> None:
        if self._stage.spread is None:
            for choice, play in self._picker.targets():
                self._add_target(ui, choice, play)
        else:
            self._add_spread_hand(ui, self._stage.spread)
        hand, sprites = self._stage.hand(), self._stage.sprites
        strips = uncovered([sprites[key].goal for key in hand])
        for number, (key, strip) in enumerate(zip(hand, strips, strict=True)):
            if self._picker.can_pick(key):
                ui.add(_card_name(number), Control(strip, partial(self._picker.pick, key)))

    def _add_target(self, ui: Ui, choice: Answer, play: Press) -> None:
        canvas, time = ui.canvas, ui.time
        name, target = self._target(choice)
        if ui.add(name, Control(target, play)):
            focus_ring(canvas, target.inset(2), time)
            if target.y > _POINTER_ROOM:
                canvas.art("table/pointer", target.cx, target.y + 6 + 4 * math.sin(time * 7), 34)
        else:
            pulse = 0.6 + 0.3 * math.sin(time * 5)
            canvas.panel(target.inset(-2), None, GOLD, alpha=pulse, radius=14)

    def _add_spread_hand(self, ui: Ui, seat: int) -> None:
        """Draw the backs of a hand that is picked from, with the focused card lifted out."""
        canvas, stage, targets = ui.canvas, self._stage, self._picker.targets()
        cards = [stage.sprites["held", seat, place] for place in range(len(targets))]
        left, right = (
            min(it.goal.card().x for it in cards),
            max(it.goal.card().right for it in cards),
        )
        mat = stage.layout.spread()._replace(x=left, w=right - left).inset(-14).rounded()
        canvas.cover(mat)
        canvas.panel(mat, WELL, GOLD, radius=20)
        strips = uncovered([card.goal for card in cards])
        for card, strip, (choice, play) in zip(cards, strips, targets, strict=True):
            focused = ui.add(f"back {choice.number}", Control(strip, play))
            lift = 3 * _LIFT * focused
            if card.arrived:
                card.draw_as_card(canvas, lift)
            if focused:
                lifted = card.goal._replace(y=card.goal.y - lift).card()
                focus_ring(canvas, lifted.inset(3), ui.time, 8)
                canvas.art("table/pointer", strip.cx, lifted.y - 4, 34)

    def _target(self, choice: Answer) -> tuple[str, Box]:
        """Return the name and the box of the control for a choice."""
        stage = self._stage
        assert stage.view.question is not None
        seat = stage.view.question.seat if choice.seat is None else choice.seat
        if choice.shroom is not None:
            figure = stage.sprites.get(("shroom", choice.shroom))
            box = figure.goal.figure() if figure else stage.layout.stat_card(seat).card()
            return f"shroom {choice.shroom}", box
        if choice.slot is not None:
            return f"row {seat} {choice.slot}", stage.sprites["row", seat, choice.slot].goal.card()
        return f"seat {seat}", stage.layout.seat_box(seat)


class StatRows(Widget):
    """Lets a number be picked on the card itself, as well as by its button."""

    def __init__(self, stage: TableStage, seat: int, buttons: Mapping[str, AnswerButton]) -> None:
        self._stage, self._seat, self._buttons = stage, seat, buttons

    def draw(self, ui: Ui, box: Box) -> None:
        if not self._stage.layout.parts.stat_cards:
            return
        spot = self._stage.layout.stat_card(self._seat)
        for stat, row in stat_boxes(self._stage.game, spot).items():
            name = value_name(Answer(word=stat))
            if button := self._buttons.get(name):
                focused = ui.add(f"stat {stat}", Control(row, button.press))
                if focused or ui.focus == name:
                    ui.canvas.panel(row.inset(-2), None, GOLD, radius=10, line=4)
                if focused:
                    focus_ring(ui.canvas, row, ui.time, 8)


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
        if ("shroom", fighter) in stage.sprites and stage.teamed and stage.view.battle is None:
            figure = stage.sprites["shroom", fighter].goal.figure()
            x, y = figure.x + 10, figure.y + 18
            ui.canvas.art("table/medal", x, y, 36)
            ui.canvas.icon("swords", x, y, 19, GOLD)


def _card_name(number: int) -> str:
    return f"card {number}"
