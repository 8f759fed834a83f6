"""The Rules page of Build-a-Game lists every rule as a sentence, to open, reorder or add to."""

from collections.abc import Callable
from functools import partial

from components.table.games import Phrase, Rule
from game.desktop.tabletop.medal import NumberMedal
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Row
from game.desktop.ui.scroll_list import ScrollPosition
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.growing_list import add_button, growing_list, row_button
from game.desktop.workshop.game.phrase_builder import PhraseBuilder, ask_when
from game.workshop import edits, rulebook, vocabulary
from resources.words import say


class RulesPage:
    """Builds the list of rules, and remembers how far it has been scrolled."""

    def __init__(
        self,
        draft: GameDraft,
        dialogs: DialogOpeners,
        open_rule: Callable[[int], object],
        focus_on: Callable[[str], object],
    ) -> None:
        self._draft, self._dialogs = draft, dialogs
        self._open_rule, self._focus_on = open_rule, focus_on
        self._scroll = ScrollPosition()

    def layout(self) -> Widget:
        count = len(self._draft.game.rules)
        full = count >= vocabulary.MOST_RULES
        add = add_button("add rule", say("editor.add_rule"), self._ask_for_rule, full=full)
        return growing_list(self._scroll, count, self._row, add)

    def _row(self, number: int) -> Widget:
        sentence = Paragraph(rulebook.sentence(self._draft.game.rules[number]), middle=True)
        face = Row(NumberMedal(number + 1), Expand(sentence))
        return Row(
            Expand(row_button(f"rule {number}", partial(self._open, number), face)),
            self._move_button("up", number, number - 1),
            self._move_button("down", number, number + 1),
            gap=Gap.SMALL,
        )

    def _move_button(self, direction: str, number: int, place: int) -> Widget:
        possible = 0 <= place < len(self._draft.game.rules)
        press = partial(self._move, direction, number, place) if possible else None
        return Button(f"{direction} {number}", "", press, direction)

    def _move(self, direction: str, number: int, place: int) -> None:
        self._draft.edit(lambda text: edits.with_rule_moved(text, number, place))
        self._scroll.show_row(place)
        # The focus follows the rule, so that the next press moves it further, if it can go.
        at_end = place in (0, len(self._draft.game.rules) - 1)
        self._focus_on(f"rule {place}" if at_end else f"{direction} {place}")

    def _open(self, number: int) -> None:
        self._scroll.show_row(number)
        self._focus_on(f"rule {number}")
        self._open_rule(number)

    def _ask_for_rule(self) -> None:
        ask_when(self._dialogs, self._draft.game, None, self._ask_for_action)

    def _ask_for_action(self, when: str) -> None:
        add = partial(self._add, when)
        PhraseBuilder(self._dialogs, self._draft.game, when, add, action=True).ask()

    def _add(self, when: str, action: Phrase) -> None:
        # A rule that must be the player's choice needs a button, which is named after its verb.
        may = action.text.split()[0].capitalize() if vocabulary.only_offered(when) else ""
        number = len(self._draft.game.rules)
        if self._draft.set_rule(number, Rule(when, (action,), may=may)):
            self._open(number)
