"""Shows the cards that a game's author has made up, and adds new ones."""

from functools import partial

from components.table.games import OwnCard
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, EXPLANATION, Gap, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.pieces.card_face import OwnCardFace
from game.desktop.workshop.game.pieces.own_card_scene import OwnCardScene
from game.desktop.workshop.game.pieces.panel import PanelNeeds, PiecePanel
from game.desktop.workshop.game.pieces.picture_scene import PictureScene
from game.workshop import piece_edits
from resources.picture_library import picture_title, shroom_named
from resources.words import capital, say

COLUMNS = 6


class OwnCardsPanel(PiecePanel):
    """A new card starts with a picture, and is named after it."""

    name = "own_cards"

    def __init__(self, needs: PanelNeeds) -> None:
        super().__init__(needs)
        self._scroll = ScrollPosition()

    def in_game(self) -> bool:
        return bool(self.box.own_cards)

    def add(self) -> None:
        title = say("pieces.own_cards.ask_picture")
        self.open_scene(partial(PictureScene, title=title, chosen="", done=self._make))

    def settings(self) -> Widget:
        cards = self.box.own_cards
        add = self.add if len(cards) < piece_edits.MOST_OWN_CARDS else None
        button = Button("add piece", say("pieces.own_cards.add"), add, "plus", lit=bool(add))
        tiles = ScrollList(
            self._scroll, len(cards), self._tile, columns=COLUMNS, row_height=PictureSize.GIANT
        )
        about = Paragraph(say("pieces.own_cards.about"), EXPLANATION, middle=True)
        return Column(Expand(tiles), Row(Sized(button, width=Width.SIDEBAR), Expand(about)))

    def _tile(self, number: int) -> Widget:
        card = self.box.own_cards[number]
        copies = card.copies * (len(self.box.colours) if card.coloured else 1)
        face = Column(
            Expand(OwnCardFace(card, self.box.colours, self.draft.home_made)),
            Text(say("pieces.own_cards.in_deck", count=copies), BODY, 0.5),
            gap=Gap.SMALL,
        )
        return PlateButton(f"card {number}", partial(self._open, card), face, padding=Gap.SMALL)

    def _open(self, card: OwnCard) -> None:
        self.open_scene(partial(OwnCardScene, draft=self.draft, card=card))

    def _make(self, picture: str) -> None:
        idea = capital(shroom_named(picture) or picture_title(picture))
        numbers = range(1, piece_edits.MOST_OWN_CARDS + 1)
        names = [say("pieces.own_cards.numbered", number=number) for number in numbers]
        free = partial(piece_edits.can_name_a_card, self.draft.history.now)
        name = next(filter(free, (idea, *names)), idea)
        card = OwnCard(name, picture=picture)
        if self.draft.edit(partial(piece_edits.with_own_card, card=card)):
            self._scroll.show_row((len(self.box.own_cards) - 1) // COLUMNS)
            self._open(card)
