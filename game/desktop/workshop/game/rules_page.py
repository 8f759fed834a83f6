"""The Rules page of Build-a-Game lists every rule as a sentence whose words can be changed."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.desktop.render.colours import WELL
from game.desktop.tabletop.medal import NumberMedal
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.scroll_list import ScrollPosition
from game.desktop.ui.spacing import Align, Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import NOTE, SMALL_BUTTON, SMALL_TEXT, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.doubt_note import doubt_note, doubts_about
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.growing_list import add_button, growing_list
from game.desktop.workshop.game.sentence_blocks import SMALL_BLOCKS, SentenceBlocks
from game.workshop import edits, piece_rules, vocabulary
from game.workshop.sentences.blocks import rule_clauses
from game.workshop.sentences.places import SentencePlace
from resources.words import say

ROW_HEIGHT = 2 * SMALL_BLOCKS.height + SMALL_BLOCKS.gap + 2 * Gap.TINY
_idle_roll = lru_cache(maxsize=1)(piece_rules.idle_roll)  # it is asked for on every frame


class RulesPage:
    """Builds the list of rules, and remembers how far it has been scrolled."""

    def __init__(
        self,
        draft: GameDraft,
        open_rule: Callable[[int, SentencePlace | None], object],
        focus_on: Callable[[str], object],
    ) -> None:
        """`open_rule` is given a rule's number, and the word that was pressed if one was."""
        self._draft, self._open_rule, self._focus_on = draft, open_rule, focus_on
        self._scroll = ScrollPosition()

    def layout(self) -> Widget:
        count = len(self._draft.game.rules)
        press, full = partial(self._open_rule, count, None), count >= vocabulary.MOST_RULES
        add = add_button("add rule", say("editor.add_rule"), press, full=full)
        row = partial(self._row, idle=_idle_roll(self._draft.game) if count > 1 else None)
        return growing_list(self._scroll, count, row, add, ROW_HEIGHT)

    def show(self, number: int) -> None:
        """Bring a rule on screen with the focus, if there is such a rule."""
        if number < len(self._draft.game.rules):
            self._scroll.show_row(number)
            self._focus_on(f"rule {number}")

    def _row(self, number: int, idle: int | None) -> Widget:
        doubts = doubts_about(self._draft.game, number)
        words = SentenceBlocks(
            rule_clauses(self._draft.game.rules[number], game=self._draft.game),
            partial(self._open_rule, number),
            style=SMALL_BLOCKS,
            doubted=[doubt.phrase for doubt in doubts],
            prefix=f"rule {number} ",
        )
        doubted = Column(Expand(words), doubt_note(doubts[0]) if doubts else None, gap=Gap.TINY)
        sentence = Row(Expand(doubted), self._offer_to_remove(number) if number == idle else None)
        edit = Text(say("workshop.edit"), SMALL_TEXT, 0.5)
        face = Margin(Column(NumberMedal(number + 1), edit, gap=0, align=0.5), across=Gap.SMALL)
        press = partial(self._open_rule, number, None)
        return Row(
            PlateButton(f"rule {number}", press, face, padding=Gap.TINY),
            Expand(Panel(Margin(sentence, across=Gap.TINY), WELL, WELL, padding=Gap.TINY)),
            self._move_button("up", number, number - 1),
            self._move_button("down", number, number + 1),
            gap=Gap.SMALL,
        )

    def _offer_to_remove(self, number: int) -> Widget:
        """A blank game's roll is only in the way of a game that has turned out to need no dice."""

        def remove() -> None:
            self._draft.edit(partial(edits.without_rule, number=number))
            self._focus_on("add rule")

        label = say("pieces.idle_roll.remove")
        button = Button("remove roll", label, remove, "close", style=SMALL_BUTTON)
        return Row(Text(say("pieces.idle_roll.note"), NOTE), Align(button))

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
