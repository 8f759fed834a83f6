"""Edits a rule or the goal in place: the sentence stays in sight, above the words that fit it."""

from collections.abc import Callable
from functools import partial

from components.lobby import Pause
from components.table.games import Rule
from game.desktop.core.app import App
from game.desktop.dialogs.dial_scene import DialScene
from game.desktop.render.colours import EDGE, GOLD, blend
from game.desktop.tabletop.medal import NumberMedal
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.number_dial import DIAL
from game.desktop.ui.number_entry import NumberEntry
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Icon
from game.desktop.ui.scroll_list import ScrollPosition
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.theme import DIALOG_RADIUS, SMALL_BUTTON, TINY_BUTTON, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.game.coached_scene import CoachedScene
from game.desktop.workshop.game.doubt_note import doubts_about
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.sentence_blocks import PART_COLOURS, SentenceBlocks
from game.desktop.workshop.game.sentence_well import sentence_well
from game.desktop.workshop.game.word_tray import WordTray
from game.workshop import edits, starters, vocabulary
from game.workshop.guide import Advice, Guide
from game.workshop.sentences import blocks
from game.workshop.sentences.menu import NameQuestion
from game.workshop.sentences.menus import menu_for
from game.workshop.sentences.places import RulePart, SentencePlace, phrase_at, phrases_in
from game.workshop.sentences.sentence import Sentence
from resources.words import say

# A number that is being typed or dialled is saved before any control but these is pressed.
_NUMBER_KEYS = ("digit", "erase", "minus", "plus", "number", "take number", DIAL)


class RuleEditorScene(CoachedScene, DialScene, WorkshopBaseScene):
    """Edits one sentence of a draft. Each change is made at once, so Done only closes the dialog.

    Cancel takes back every change that was made since it opened.
    """

    overlay = True

    def __init__(
        self,
        app: App,
        draft: GameDraft,
        number: int | None,
        *,
        word: SentencePlace | None = None,
        opening: Rule | None = None,
        guide: Guide | None = None,
        closed: Callable[[int | None], object] = lambda number: None,
    ) -> None:
        """`number` is None for the goal, and one past the last rule for a new one.

        If it opens on one `word`, changing that word closes it. `closed` is told of its last rule.
        A new rule starts with the occasion and the conditions of `opening`.
        """
        super().__init__(app)
        self._draft, self.guide, self._closed = draft, guide or Guide(), closed
        self._restore = draft.history.bookmark()
        self._opened_on, self._undone = draft.history.now, 0
        self._edit(number)
        if opening is not None:
            self._begin_with(opening)
        elif word is not None:
            self._choose(word)
        elif self.sentence.rule.do:
            self.focus = "back"
        self._one_word = word is not None

    @property
    def entry(self) -> NumberEntry | None:
        return self.tray.entry

    def advice(self) -> Advice | None:
        if not self.guide.running:
            return None
        advice = self.guide.in_sentence(self.sentence, self.place)
        return advice._replace(control=advice.control or self.tray.way_to(advice.choice))

    def layout(self) -> Widget:
        content = Column(
            Expand(self._sentence()),
            self._absent_parts(),
            self.tray.layout(self._phrase_tools()),
            Margin(self._footer(), top=Gap.SMALL),
            gap=Gap.BETWEEN_ROWS,
        )
        frame = Panel(content, edge=blend(EDGE, GOLD, 0.35), radius=DIALOG_RADIUS, line=3)
        return Margin(frame, Gap.MEDIUM, top=Gap.SMALL)

    def press(self, name: str) -> None:
        if not name.startswith(_NUMBER_KEYS) and self.tray.take_number() and name != "back":
            self._refresh()
            self.app.compose()  # so that the control acts on the sentence as it now is
        if name in self.controls:
            super().press(name)

    def back(self) -> None:
        self.tray.take_number()
        if self.sentence.rule.when and not self.sentence.rule.do:
            self.app.notices.show(say("sentence.unfinished"))
        super().back()
        self._closed(self.sentence.number)

    def finish_work(self) -> None:
        if self.tray.take_number():
            self._refresh()

    def interrupt(self, why: Pause) -> None:
        self.finish_work()

    def _sentence(self) -> Widget:
        sentence, entry = self.sentence, self.entry
        rule, number = sentence.rule, sentence.number
        if number is None:
            badge: Widget = Icon("flag", PictureSize.SMALL, GOLD)
            clauses = blocks.goal_clauses(rule.ifs, sentence.game)
        else:
            badge = NumberMedal(number + 1)
            clauses = blocks.rule_clauses(rule, self.place, sentence.game)
        half_made = self.guide.running or starters.is_unbegun(sentence.game)
        doubts = [] if half_made else doubts_about(sentence.game, number)
        words = SentenceBlocks(
            clauses,
            self._choose_another,
            scroll=self._scroll,
            chosen=self.place,
            typed=entry.shown if entry and entry.touched else None,
            doubted=[doubt.phrase for doubt in doubts],
        )
        return sentence_well(badge, words, doubts, phrase_at(rule, self.place))

    def _absent_parts(self) -> Widget | None:
        if self.sentence.number is None:
            return None
        rule, buttons = self.sentence.rule, []
        for place in blocks.absent_parts(rule, self.place):
            press = partial(self._choose_another, place) if self.sentence.has(place) else None
            name, label = blocks.control_for(rule, place), say(f"sentence.add.{place.part}")
            buttons.append(Button(name, label, press, "plus", style=TINY_BUTTON))
        return Row(*buttons, gap=Gap.SMALL)

    def _phrase_tools(self) -> Widget | None:
        """Make the buttons that move the chosen phrase among its neighbours, or remove it."""
        sentence, place = self.sentence, self.place._replace(blank=None)
        if not sentence.can_remove(place):
            return None
        tools, count = [], len(phrases_in(sentence.rule, place.part))
        for side, to in (("left", place.at - 1), ("right", place.at + 1)):
            if place.part.holds_deeds and 0 <= to < count:
                label, press = say(f"sentence.move.{side}"), partial(self._move, place, to)
                tools.append(Button(f"move {side}", label, press, style=SMALL_BUTTON))
        remove = partial(self._make, partial(sentence.remove, place), stay=False)
        tools.append(Button("remove", say("workshop.remove"), remove, "close", style=SMALL_BUTTON))
        return Row(*tools, gap=Gap.SMALL)

    def _footer(self) -> Widget:
        count, number = len(self._draft.game.rules), self.sentence.number
        saved = number is not None and number < count
        room = saved and count < vocabulary.MOST_RULES
        changed = self._draft.history.now is not self._opened_on
        rule_tools = [
            Button("delete", say("workshop.delete"), self._delete if saved and count > 1 else None),
            Button("copy", say("sentence.copy"), self._copy if room else None),
        ]
        another = partial(self._edit, count) if room else None
        buttons = [
            *rule_tools * (number is not None),
            Button("undo", say("workshop.undo"), self._undo if changed else None, "undo"),
            Button("cancel", say("field.cancel"), self._cancel, "close"),
        ]
        onward = [
            None
            if number is None
            else Button("add rule", say("sentence.another"), another, "plus"),
            Button("back", say("workshop.done"), self.back, "check", lit=True),
        ]
        return Row(Expand(Grid(buttons, gap=Gap.SMALL), 4), Expand(Grid(onward, gap=Gap.SMALL), 3))

    def _edit(self, number: int | None) -> None:
        self.sentence, self._scroll = Sentence(self._draft, number), ScrollPosition()
        self._choose_another(self.sentence.next_place)

    def _begin_with(self, opening: Rule) -> None:
        self.sentence.change(when=opening.when, ifs=opening.ifs)
        self._choose(self.sentence.next_place)
        if not vocabulary.comes_about(self._draft.game, opening.when):
            self.app.notices.show(say("pieces.needs_a_turn"))

    def _choose(self, place: SentencePlace) -> None:
        self.place = place
        self._refresh()
        self.focus = self.tray.first_control

    def _choose_another(self, place: SentencePlace) -> None:
        self._one_word = False
        self._choose(place)

    def _refresh(self) -> None:
        """Make the menu afresh, since the sentence or the place has changed."""
        if not self.sentence.has(self.place):
            self.place = self.sentence.next_place
        menu, colour = menu_for(self.sentence, self.place), PART_COLOURS[self.place.part]
        self.tray = WordTray(menu, colour, self._make, self._ask_for_name)
        self.typing = self.tray.menu.number is not None

    def _make(self, change: Callable[[], bool], *, stay: bool = True) -> None:
        """A changed word stays chosen, to try another. After anything else, the rule goes on."""
        place, had_deed = self.place, bool(self.sentence.rule.do)
        if not change():
            return
        if not (stay and place.blank is not None):
            self.place = self.sentence.next_place
        self._refresh()
        if self._one_word:
            self.back()
        elif place.part is RulePart.WHEN and not had_deed:
            self.focus = self.tray.first_control
        else:  # on what has changed, from where its words are near and a second press is harmless
            self.focus = blocks.control_for(self.sentence.rule, place)

    def _ask_for_name(self, question: NameQuestion) -> None:
        def done(name: str) -> None:
            self._make(partial(question.take, name))

        self.dialogs.text_entry(question.title, question.value, question.longest, done)

    def _move(self, place: SentencePlace, to: int) -> None:
        if self.sentence.move(place, to):
            self._choose_another(place._replace(at=to))
            self.focus = blocks.control_for(self.sentence.rule, self.place)

    def _undo(self) -> None:
        """It stops where the dialog opened, so that it never takes back what is out of sight."""
        self.tray.take_number()
        if self._draft.history.now is not self._opened_on:
            self._draft.history.undo()
            self._undone += 1
        self._after_a_jump()

    def _redo(self) -> None:
        if self._undone:
            self._draft.history.redo()
            self._undone -= 1
        self._after_a_jump()

    def _after_a_jump(self) -> None:
        """An undo may have taken away the rules before this one too."""
        number, count = self.sentence.number, len(self._draft.game.rules)
        if number is not None and number > count:
            self._edit(count)
        self._refresh()

    def _copy(self) -> None:
        rule, last, number = self.sentence.rule, len(self._draft.game.rules), self.sentence.number

        def with_copy(text: str) -> str:
            return edits.with_rule_moved(edits.with_rule(text, last, rule), last, below)

        below = (number or 0) + 1
        if self._draft.edit(with_copy):
            self._edit(below)
            self.focus = RulePart.WHEN
            self.app.notices.show(say("sentence.copied", number=below + 1))

    def _cancel(self) -> None:
        self.app.stack.pop()
        self._restore()

    def _delete(self) -> None:
        self.app.stack.pop()
        self._draft.edit(lambda text: edits.without_rule(text, self.sentence.number or 0))
