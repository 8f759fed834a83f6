"""Turns a question's choices into things to press: cards, Shroomiez, players and buttons."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.table.agenda import GO, SKIP, Answer
from game.desktop.tabletop.table_stage import Key, TableStage
from game.session.table.labels import go_label, rule_label
from game.session.table.narration import prompt, rule_text
from resources.words import say


class AnswerButton(NamedTuple):
    label: str
    press: Callable[[], object]
    icon: str = ""
    lit: bool = False


class AnswerPicker:
    """Keeps track of an answer while it is put together, and plays it once it is complete."""

    def __init__(
        self, stage: TableStage, play: Callable[[Answer], None], changed: Callable[[], None]
    ) -> None:
        """`changed` is called whenever a different set of things can be pressed."""
        self._stage, self._play, self._changed = stage, play, changed
        self.choices: tuple[Answer, ...] = ()
        self.rule: int | None = None  # chosen from a menu, and waiting for its target
        self.picked: list[Key] = []  # some of the cards of a set

    @property
    def begun(self) -> bool:
        """Whether part of an answer has been chosen."""
        return self.rule is not None or bool(self.picked)

    def offer(self, choices: tuple[Answer, ...]) -> None:
        self.choices = choices
        self.cancel()

    def cancel(self) -> bool:
        """Drop the part that has been chosen. Returns whether there was any."""
        begun = self.begun
        self.rule, self.picked = None, []
        self._changed()
        return begun

    def heading(self, focus: str) -> str:
        """Say what the chosen or the focused rule does, or else what is being asked."""
        game, question = self._stage.game, self._stage.view.question
        rule = self.rule if self.begun else self._rules_on_offer().get(focus)
        if rule is not None:
            return rule_text(game.rules[rule])
        assert question is not None
        return prompt(question, game)

    def buttons(self) -> dict[str, AnswerButton]:
        """Return the buttons to offer, by the names of their controls."""
        if self.begun:
            return {"cancel": AnswerButton(say("field.cancel"), self.cancel, "close")}
        buttons = {}
        for choice in self.choices:
            if choice.rule is not None:
                buttons[_button_name(choice.rule)] = self._rule_button(choice.rule)
            elif choice == SKIP:
                buttons["skip"] = AnswerButton(say("table.skip"), partial(self._play, SKIP), "skip")
            elif choice == GO:
                buttons["go"] = self._go_button()
        return buttons

    def targets(self) -> list[tuple[Answer, Callable[[], None]]]:
        """List the answers that point at something on the felt, each with what plays it."""
        on_the_felt = (choice for choice in self._open_choices() if not choice.cards)
        return [(choice, partial(self._play, choice)) for choice in on_the_felt]

    def can_pick(self, card: Key) -> bool:
        """Whether a card of the hand can be picked, or put back."""
        return card in self.picked or bool(self._choices_with([*self.picked, card]))

    def pick(self, card: Key) -> None:
        """Pick a card or put it back. The last card that an answer needs plays that answer."""
        if card in self.picked:
            self.picked.remove(card)
            return
        self.picked.append(card)
        for choice in self._choices_with(self.picked):
            if len(choice.cards) == len(self.picked):
                self._play(choice)
                return

    def _rules_on_offer(self) -> dict[str, int]:
        rules = (choice.rule for choice in self.choices if choice.rule is not None)
        return {_button_name(rule): rule for rule in rules}

    def _rule_button(self, number: int) -> AnswerButton:
        label = rule_label(self._stage.game.rules[number])
        return AnswerButton(label, partial(self._choose_rule, number))

    def _go_button(self) -> AnswerButton:
        label, icon = go_label(self._stage.view.question, self._stage.game)
        return AnswerButton(label, partial(self._play, GO), icon, lit=True)

    def _open_choices(self) -> list[Answer]:
        """Return the choices under the chosen rule, if any, that have something to point at."""
        return [
            choice
            for choice in self.choices
            if choice.rule == self.rule and choice._replace(rule=None) not in (GO, SKIP)
        ]

    def _choices_with(self, keys: Sequence[Key]) -> list[Answer]:
        wanted = Counter(card for _, card, _ in keys)
        return [choice for choice in self._open_choices() if wanted <= Counter(choice.cards)]

    def _choose_rule(self, rule: int) -> None:
        ways = [choice for choice in self.choices if choice.rule == rule]
        if len(ways) == 1 and not ways[0].cards:
            self._play(ways[0])
        else:
            self.rule = rule
            self._changed()


def _button_name(rule: int) -> str:
    return f"rule {rule}"
