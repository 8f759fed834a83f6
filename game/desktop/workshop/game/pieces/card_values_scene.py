"""A dialog that says what each of the usual cards is worth."""

from functools import partial

from components.table.pieces import COLOURS, STAR, Card
from game.desktop.core.app import App
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Align, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import EXPLANATION, HEADING, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.pieces.card_face import SmallCardFace
from game.session.table.shipped_words import rank_name
from game.workshop import piece_edits
from resources.words import say

COLUMNS = 6


class CardValuesScene(WorkshopBaseScene):
    """Shows each rank in the deck above its value. Pressing one opens the dial."""

    overlay = True

    def __init__(self, app: App, draft: GameDraft) -> None:
        super().__init__(app)
        self._draft = draft

    def layout(self) -> Widget:
        ranks = piece_edits.usual_ranks(self._draft.game.pieces)
        done = Button("back", say("workshop.done"), self.back, "check", lit=True)
        content = Column(
            Paragraph(say("pieces.cards.values_about"), EXPLANATION, 0.5),
            Grid(map(self._tile, ranks), COLUMNS),
            Align(Sized(done, width=Width.BUTTON)),
            gap=Gap.LARGE,
        )
        return dialog(say("pieces.cards.values"), content, Width.MEDIUM)

    def _tile(self, rank: str) -> Widget:
        box = self._draft.game.pieces
        card = Card(rank, "" if rank == STAR else (box.colours or COLOURS)[0])
        value = piece_edits.card_value(box, card)

        def change(number: int) -> None:
            self._draft.edit(partial(piece_edits.with_card_value, rank=rank, value=number))

        title = say("pieces.cards.worth", rank=rank_name(rank))
        ask = partial(self.dialogs.number, title, value, piece_edits.ANY_NUMBER, change)
        face = Column(SmallCardFace(card), Text(str(value), HEADING, 0.5), gap=Gap.TINY)
        return PlateButton(f"value {rank}", ask, face)
