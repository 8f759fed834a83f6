"""Fills the tray under the felt during a game: with a question, or else with the news."""

from collections.abc import Mapping
from typing import NamedTuple

from game.desktop.core.control import Control
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.colours import CREAM, EDGE, GOLD, NIGHT
from game.desktop.render.text_fitting import cut_line
from game.desktop.table.answer_buttons import answer_buttons, button_grid
from game.desktop.table.answer_marks import AnswerTargets, FighterMark, HandMarks, StatRows
from game.desktop.table.answer_picker import AnswerButton, AnswerPicker
from game.desktop.table.deck_mark import DeckToDraw
from game.desktop.table.dice_marks import DiceToKeep, DiceToRoll
from game.desktop.table.sheet_marks import SheetMarks
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.tabletop.tray_panel import HandCards, tray_panel
from game.desktop.ui.buttons import Press
from game.desktop.ui.containers import Column, Overlay
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import EXPLANATION, Gap
from game.desktop.ui.widget import Ui, Widget, Wrapper
from resources import lettering
from resources.words import say

WAIT = "wait"  # the name of the tray's control while it shows the news
_LONG_NOTE = 500
_NOTE_HEIGHT = 34


class TrayWords(NamedTuple):
    question: str
    note: str  # what the focused button does, or where to press


class QuestionTray(Widget):
    """Asks a question, and shows the hand and the buttons that answer it."""

    def __init__(
        self,
        stage: TableStage,
        picker: AnswerPicker,
        seat: int,
        words: TrayWords,
        buttons: Mapping[str, AnswerButton],
        worths: Mapping[int | None, int],
    ) -> None:
        """`worths` are what the lines of a score sheet would score."""
        self._stage, self._words, self._buttons = stage, words, buttons
        self._has_hand = bool(stage.hand())
        dimmed = [key for key in stage.hand() if picker.wants_cards and not picker.can_pick(key)]
        # These come before the buttons, so that a piece takes the focus first.
        self._pieces = Overlay(
            FighterMark(stage, seat),
            DiceToKeep(stage, picker),
            SheetMarks(stage, picker, seat, worths),
            AnswerTargets(stage, picker),
            HandCards(stage, dimmed),
            HandMarks(stage, picker),
        )
        self._shortcuts = Overlay(
            DiceToRoll(stage, buttons), DeckToDraw(stage, buttons), StatRows(stage, seat, buttons)
        )

    def draw(self, ui: Ui, box: Box) -> None:
        area, note = self._stage.layout.hand_area, self._words.note
        grid = button_grid(self._buttons, area, beside_hand=self._has_hand)
        if not (self._buttons or self._has_hand):
            self._draw_tray(ui, box, _pointer_to_felt(note or say("table.above")))
        else:
            buttons = answer_buttons(self._buttons, grid, 1 if self._has_hand else 0.5)
            if self._has_hand or grid.rows * (grid.height + Gap.SMALL) + _NOTE_HEIGHT > area.h:
                self._draw_tray(ui, box, buttons)
                _float_note(ui, note, box)
            else:
                line = Sized(Text(note, EXPLANATION, 0.5, cut=True), height=_NOTE_HEIGHT)
                self._draw_tray(ui, box, Column(Expand(buttons), line, gap=Gap.NONE))
        self._shortcuts.draw(ui, box)

    def _draw_tray(self, ui: Ui, box: Box, content: Widget | None) -> None:
        tray_panel(self._words.question, Overlay(self._pieces, content), GOLD).draw(ui, box)


def _float_note(ui: Ui, note: str, panel: Box) -> None:
    """With no room inside a panel, the note sits on its top right corner, clear of the piles."""
    if note:
        words = ui.canvas.width(note, 17)
        if words > _LONG_NOTE:  # it shrinks, rather than reach over the piles
            words = lettering.width(note) * ui.canvas.last_resort
        width = round(min(panel.w - 2 * Gap.LARGE, words + 2 * Gap.MEDIUM + 1))
        left = min(panel.right - width / 2, PAGE.right - Gap.LARGE - width)
        pill = Box(round(left), panel.y - _NOTE_HEIGHT + 2, width, _NOTE_HEIGHT)
        ui.canvas.cover(pill)
        ui.canvas.panel(pill, NIGHT, EDGE, radius=Gap.MEDIUM)
        cut_line(ui.canvas, note, pill.cx, pill.cy, 17, pill.w - 2 * Gap.MEDIUM, CREAM, align=0.5)


def _pointer_to_felt(note: str) -> Widget:
    words = Paragraph(note, EXPLANATION, 0.5, middle=True)
    return Column(Icon("up", colour=GOLD), words, gap=Gap.SMALL, align=0.5)


class NewsTray(Wrapper):
    """Tells what is happening. A press on it skips ahead."""

    def __init__(self, stage: TableStage, news: str, skip: Press) -> None:
        hand = HandCards(stage)
        # The hand keeps its layer even when it is empty, so that later layers stay in place.
        alone = not stage.hand()
        super().__init__(Overlay(tray_panel(news, None), hand) if alone else tray_panel(news, hand))
        self._skip = skip

    def draw(self, ui: Ui, box: Box) -> None:
        ui.add(WAIT, Control(box, self._skip))
        self.child.draw(ui, box)
