"""Fills the tray under the felt during a game: with a question, or else with the news."""

from collections.abc import Mapping

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD
from game.desktop.table.answer_buttons import answer_buttons
from game.desktop.table.answer_marks import AnswerTargets, FighterMark, HandMarks
from game.desktop.table.answer_picker import AnswerButton, AnswerPicker
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.tabletop.tray_panel import HandCards, tray_panel
from game.desktop.ui.buttons import Press
from game.desktop.ui.containers import Column, Overlay
from game.desktop.ui.pictures import Icon
from game.desktop.ui.text import Text
from game.desktop.ui.theme import EXPLANATION, Gap
from game.desktop.ui.widget import Ui, Widget, Wrapper
from resources.words import say

WAIT = "wait"  # the name of the tray's control while it shows the news


def question_tray(
    stage: TableStage,
    picker: AnswerPicker,
    seat: int,
    heading: str,
    buttons: Mapping[str, AnswerButton],
) -> Widget:
    has_hand = bool(stage.hand())
    content = Overlay(
        FighterMark(stage, seat),
        AnswerTargets(stage, picker),  # before the buttons, so that a piece takes the focus first
        HandCards(stage),
        HandMarks(stage, picker),
        answer_buttons(buttons, beside_hand=has_hand) if buttons else None,
        None if buttons or has_hand else _pointer_to_felt(),
    )
    return tray_panel(heading, content, GOLD)


def _pointer_to_felt() -> Widget:
    words = Text(say("table.above"), EXPLANATION, 0.5)
    return Column(Icon("up", colour=GOLD), words, gap=Gap.MEDIUM, align=0.5)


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
