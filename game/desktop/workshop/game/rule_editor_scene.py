"""Shows one rule as a sentence, with a button for each of its parts."""

from dataclasses import replace
from functools import partial
from typing import Any

from components.table.games import Phrase, Rule
from game.desktop.core.app import App
from game.desktop.dialogs.pick_list_scene import Option
from game.desktop.render.colours import FADED, GOLD, WELL
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.cut_button import CutButton
from game.desktop.ui.panels import DialogFrame, Panel
from game.desktop.ui.spacing import Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BIG_BUTTON, LEAD, SUBHEADING, Gap, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.phrase_builder import PhraseBuilder, ask_when
from game.workshop import edits, rulebook, vocabulary
from resources.words import say

PARTS = {
    "if": "ifs",
    "unless": "unless",
    "do": "do",
}  # each row of phrases, and its field of `Rule`
MOST_SHOWN = 4  # a row with this many phrases has no button to add another
HIGHEST_COST = 13


class RuleEditorScene(WorkshopBaseScene):
    """Edits one rule of a draft. Each change is made at once, so Done only closes the dialog.

    Cancel takes back every change that was made since it opened.
    """

    overlay = True

    def __init__(self, app: App, draft: GameDraft, number: int) -> None:
        super().__init__(app)
        self._draft, self._number = draft, number
        self.focus = "back"
        self._restore = draft.history.bookmark()
        self._opened_on, self._undone = draft.history.now, 0

    @property
    def _rule(self) -> Rule:
        return self._draft.game.rules[self._number]

    def layout(self) -> Widget:
        rule = self._rule
        sentence = Paragraph(rulebook.sentence(rule), SUBHEADING, 0.5, middle=True)
        when = Button("when", rulebook.when_text(rule.when), self._ask_when)
        rows = [
            _labelled(say("rule.when"), when),
            _labelled(say("rule.if"), self._phrase_buttons("if")),
            _labelled(say("rule.unless"), self._phrase_buttons("unless")),
            _labelled(say("rule.choice"), self._choice_buttons()),
            _labelled(say("rule.do"), self._phrase_buttons("do")),
        ]
        content = Column(
            Sized(Panel(sentence, WELL, GOLD), height=Height.BOX),
            Expand(Grid(rows, columns=1)),
            _labelled("", self._footer()),
        )
        title = say("rule.title", number=self._number + 1)
        return Margin(DialogFrame(title, content), Gap.MEDIUM, across=Gap.HUGE)

    def _phrase_buttons(self, part: str) -> Widget:
        phrases, ask = self._phrases(part), partial(self._ask_for_phrase, part)
        if not phrases:
            return Button(f"add {part}", say("rule.add_check"), partial(ask, 0), "plus")
        buttons = []
        for number, phrase in enumerate(phrases):
            words, press = Paragraph(phrase.text, LEAD, 0.5, middle=True), partial(ask, number)
            face = Margin(words, across=Gap.TINY)
            buttons.append(PlateButton(f"{part} {number}", press, face, padding=Gap.TINY))
        add = Button(f"add {part}", "", partial(ask, len(phrases)), "plus", style=BIG_BUTTON)
        room_for_more = len(phrases) < MOST_SHOWN
        return Row(
            Expand(Grid(buttons, gap=Gap.SMALL)), add if room_for_more else None, gap=Gap.SMALL
        )

    def _choice_buttons(self) -> Widget:
        rule = self._rule
        may = say("rule.may", label=rule.may) if rule.may else say("rule.always")
        cost = say("rule.cost", count=rule.cost) if rule.cost else say("rule.free")
        name = say("rule.named", name=rule.name) if rule.name else say("rule.unnamed")
        buttons = [
            CutButton("may", may, self._ask_whether_optional),
            CutButton("cost", cost, self._ask_for_cost),
            CutButton("name", name, self._ask_for_name),
        ]
        return Grid(buttons, gap=Gap.SMALL)

    def _footer(self) -> Widget:
        can_delete = len(self._draft.game.rules) > 1
        delete = Button(
            "delete", say("workshop.delete"), self._delete if can_delete else None, "close"
        )
        done = Button("back", say("workshop.done"), self.back, "check", lit=True)
        cancel = Button("cancel", say("field.cancel"), self._cancel, "undo")
        return Row(
            Sized(delete, width=Width.BUTTON),
            Spacer(),
            Sized(cancel, width=Width.BUTTON),
            Sized(done, width=Width.SIDEBAR),
        )

    def _phrases(self, part: str) -> tuple[Phrase, ...]:
        phrases: tuple[Phrase, ...] = getattr(self._rule, PARTS[part])
        return phrases

    def _undo(self) -> None:
        """It stops where the dialog opened, since the rule may not have existed before that."""
        if self._draft.history.now is not self._opened_on:
            self._draft.history.undo()
            self._undone += 1

    def _redo(self) -> None:
        if self._undone:
            self._draft.history.redo()
            self._undone -= 1

    def _change(self, **fields: Any) -> None:
        self._draft.set_rule(self._number, replace(self._rule, **fields))

    def _ask_when(self) -> None:
        ask_when(self.dialogs, self._draft.game, self._rule, lambda when: self._change(when=when))

    def _ask_for_phrase(self, part: str, number: int) -> None:
        """Change or remove one phrase of a row. The number after the last adds one."""
        phrases, is_action = self._phrases(part), part == "do"
        before, after = phrases[:number], phrases[number + 1 :]

        def put(phrase: Phrase) -> None:
            self._change(**{PARTS[part]: (*before, phrase, *after)})

        def remove() -> None:
            self._change(**{PARTS[part]: before + after})

        only_action = is_action and len(phrases) == 1
        removable = number < len(phrases) and not only_action
        game, when = self._draft.game, self._rule.when
        builder = PhraseBuilder(self.dialogs, game, when, put, action=is_action)
        builder.ask(remove if removable else None)

    def _ask_whether_optional(self) -> None:
        """An optional rule has a button at the table, so this asks for that button's label."""
        options: list[Option] = []
        if not vocabulary.only_offered(self._rule.when):
            options.append((say("rule.always"), partial(self._change, may="")))
        for label in say("rule.labels").split():
            options.append((say("rule.may", label=label), partial(self._change, may=label)))
        options.append((say("workshop.type_own"), self._ask_for_label))
        self.dialogs.pick_list(say("rule.ask.may"), options)

    def _ask_for_label(self) -> None:
        title, longest = say("rule.label"), vocabulary.LONGEST_NAME
        self.dialogs.text_entry(title, self._rule.may, longest, lambda may: self._change(may=may))

    def _ask_for_cost(self) -> None:
        costs = range(HIGHEST_COST + 1)
        options = [(str(cost), partial(self._change, cost=cost)) for cost in costs]
        self.dialogs.pick_list(say("rule.ask.cost"), options)

    def _ask_for_name(self) -> None:
        def rename(name: str) -> None:
            self._change(name=name)

        self.dialogs.text_entry(say("rule.name"), self._rule.name, vocabulary.LONGEST_NAME, rename)

    def _cancel(self) -> None:
        self.app.stack.pop()
        self._restore()

    def _delete(self) -> None:
        self.app.stack.pop()
        self._draft.edit(lambda text: edits.without_rule(text, self._number))


def _labelled(label: str, buttons: Widget) -> Widget:
    return Row(Expand(Text(label, SUBHEADING.in_colour(FADED))), Expand(buttons, 10))
