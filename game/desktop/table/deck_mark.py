"""Lets the deck in the middle be pressed, as a hand would reach for it."""

from collections.abc import Mapping

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.table.answer_picker import AnswerButton
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui, Widget


class DeckToDraw(Widget):
    """A press on the deck does the same as the button that deals or draws, if there is just one."""

    def __init__(self, stage: TableStage, buttons: Mapping[str, AnswerButton]) -> None:
        self._stage = stage
        self._draws = [button for button in buttons.values() if button.icon == "cards"]

    def draw(self, ui: Ui, box: Box) -> None:
        layout = self._stage.layout
        in_reach = layout.parts.deck and layout.piles_in_middle and not layout.parts.own_piles
        if in_reach and len(self._draws) == 1:
            deck = layout.deck.card().inset(-Gap.MEDIUM)  # with the count on its corner
            if ui.add("deck", Control(deck, self._draws[0].press)):
                focus_ring(ui.canvas, deck, ui.time)
