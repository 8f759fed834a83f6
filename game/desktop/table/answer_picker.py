"""Turns a question's choices into things to press: cards, Shroomiez, players and buttons."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.table.agenda import GO, SKIP, Answer
from game.compat.drawn_controls import button
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD
from game.desktop.render.text_fitting import clipped
from game.desktop.tabletop.layout import TRAY
from game.desktop.tabletop.table_stage import HAND, Key, TableStage
from game.desktop.ui.buttons import focus_ring
from game.session.table.narration import prompt, rule_text
from resources.words import say

BUTTON_WIDTH = 216


class AnswerButton(NamedTuple):
    label: str
    press: Callable[[], object]
    icon: str = ""
    lit: bool = False


def _plain(choice: Answer) -> bool:
    """There is nothing to point at."""
    return choice._replace(rule=None) in (GO, SKIP)


class AnswerPicker:
    def __init__(self, scene: Scene, stage: TableStage, play: Callable[[Answer], None]) -> None:
        self._scene, self._stage, self._play = scene, stage, play
        self.choices: tuple[Answer, ...] = ()
        self.rule: int | None = None  # chosen from a menu, and waiting for its target
        self.picked: list[Key] = []  # some of the cards of a set

    def offer(self, choices: tuple[Answer, ...]) -> None:
        self.choices = choices
        self.cancel()

    def cancel(self) -> bool:
        """Returns whether there was anything to take back."""
        begun, self.rule, self.picked = self.rule is not None or bool(self.picked), None, []
        self._scene.focus = ""
        return begun

    def heading(self) -> str:
        stage, focus = self._stage, self._scene.focus
        kind, _, number = focus.partition(" ")
        if self.rule is not None or (kind == "rule" and focus in self.buttons()):
            return rule_text(stage.game.rules[int(number) if self.rule is None else self.rule])
        assert stage.view.question is not None
        return prompt(stage.view.question, stage.game)

    def buttons(self) -> dict[str, AnswerButton]:
        if self.rule is not None or self.picked:
            return {"cancel": AnswerButton(say("field.cancel"), self.cancel, "close")}
        buttons = {}
        for choice in self.choices:
            if choice.rule is not None:
                rule = self._stage.game.rules[choice.rule]
                label = (
                    say("table.cost", label=rule.may, count=rule.cost) if rule.cost else rule.may
                )
                buttons[f"rule {choice.rule}"] = AnswerButton(
                    label, partial(self._take, choice.rule)
                )
            elif choice == SKIP:
                buttons["skip"] = AnswerButton(say("table.skip"), partial(self._play, SKIP), "skip")
            elif choice == GO:
                buttons["go"] = self._go()
        return buttons

    def hand_box(self, buttons: int) -> Box:
        return HAND._replace(w=HAND.w - math.ceil(buttons / 3) * (BUTTON_WIDTH + 8))

    def draw_targets(self, canvas: Canvas) -> None:
        """Call it first, so that what is on the table takes the focus before any button."""
        stage, time = self._stage, self._scene.app.time
        hand = stage.hand()
        for key, after in zip(hand, (*hand[1:], None), strict=False):
            if key in self.picked or self._matching([*self.picked, key]):
                box = stage.sprites[key].goal.card()
                strip = box.w if after is None else min(box.w, stage.sprites[after].goal.x - box.cx)
                self._scene.add(
                    f"card {hand.index(key)}",
                    Control(box._replace(w=strip), partial(self._pick, key)),
                )
        for choice in (c for c in self._live() if not c.cards):
            name, box = self._target(choice)
            if self._scene.add(name, Control(box, partial(self._play, choice))):
                focus_ring(canvas, box.inset(2), time)
                if box.y > 40:
                    canvas.art("table/pointer", box.cx, box.y + 6 + 4 * math.sin(time * 7), 34)
            else:
                canvas.panel(
                    box.inset(-2), None, GOLD, alpha=0.6 + 0.3 * math.sin(time * 5), radius=14
                )

    def draw_hand_marks(self, canvas: Canvas) -> None:
        hand, time = self._stage.hand(), self._scene.app.time
        for number, key in enumerate(hand):
            focused = (
                self._scene.focus == f"card {number}" and self._scene is self._scene.app.stack.top
            )
            sprite = self._stage.sprites[key]
            if (focused or key in self.picked) and sprite.delay <= 0:
                sprite.draw_as_card(canvas, 6)
                box = sprite.goal._replace(x=sprite.at.x, y=sprite.at.y - 6).card()
                if focused:
                    focus_ring(canvas, box.inset(3), time, 8)
                if key in self.picked:
                    canvas.art("table/medal", box.cx, box.bottom - 8, 30)
                    canvas.icon("check", box.cx, box.bottom - 8, 16, GOLD)

    def draw_buttons(self, canvas: Canvas, buttons: dict[str, AnswerButton]) -> None:
        for (name, it), box in zip(buttons.items(), self._boxes(len(buttons)), strict=False):
            size = 26 if box.h > 60 and it.lit else 20 if box.h > 40 else 18
            label = clipped(it.label, box.w - 24 - 36 * bool(it.icon))
            button(self._scene, canvas, name, box, label, it.press, it.icon, lit=it.lit, size=size)

    def _boxes(self, count: int) -> list[Box]:
        """Beside the hand if one is showing, and otherwise across the tray."""
        beside = bool(self._stage.hand())
        across = math.ceil(count / 3) if beside else min(3, count)
        if not count:
            return []
        rows = math.ceil(count / across)
        w = across * (BUTTON_WIDTH + 8 + 16 * (not beside)) - 8
        h = min(68, (HAND.h - 6 * (rows - 1)) // rows)
        area = Box.around(
            HAND.right - w / 2 if beside else TRAY.cx, HAND.cy - 2, w, rows * (h + 6) - 6
        )
        lines = (Box(area.x, area.y + row * (h + 6), w, h) for row in range(rows))
        return [box for line in lines for box in line.columns(across, 8)]

    def _go(self) -> AnswerButton:
        question, press = self._stage.view.question, partial(self._play, GO)
        stage = question.stage if question else ""
        if stage == "deal":
            return AnswerButton(say("table.go.deal"), press, "cards", lit=True)
        if stage == "tie roll" or (question and question.phrase and "roll" in question.phrase.form):
            return AnswerButton(say("table.go.roll"), press, "dice", lit=True)
        return AnswerButton(say("table.go.turn"), press, "play", lit=True)

    def _live(self) -> list[Answer]:
        return [
            choice for choice in self.choices if choice.rule == self.rule and not _plain(choice)
        ]

    def _matching(self, keys: Sequence[Key]) -> list[Answer]:
        wanted = Counter(key[1] for key in keys)
        return [choice for choice in self._live() if wanted <= Counter(choice.cards)]

    def _target(self, choice: Answer) -> tuple[str, Box]:
        stage = self._stage
        assert stage.view.question is not None
        seat = stage.view.question.seat if choice.seat is None else choice.seat
        if choice.shroom is not None:
            return f"shroom {choice.shroom}", stage.sprites["shroom", choice.shroom].goal.figure()
        if choice.slot is not None:
            return f"row {seat} {choice.slot}", stage.sprites["row", seat, choice.slot].goal.card()
        return f"seat {seat}", stage.layout.plate(seat)._replace(h=308)

    def _take(self, rule: int) -> None:
        ways = [choice for choice in self.choices if choice.rule == rule]
        if len(ways) == 1 and not ways[0].cards:
            self._play(ways[0])
        else:
            self.rule, self._scene.focus = rule, ""

    def _pick(self, key: Key) -> None:
        if key in self.picked:
            self.picked.remove(key)
            return
        self.picked.append(key)
        for choice in self._matching(self.picked):
            if len(choice.cards) == len(self.picked):
                self._play(choice)
                return
