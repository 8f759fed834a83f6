"""Builds the panel on the left under the felt, which shows the turn and the piles of cards."""

from components.table.views import TableView
from game.desktop.render.boxes import Box
from game.desktop.render.colours import FADED, GOLD
from game.desktop.tabletop.layout import DECK, DISCARDS
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.sprites import draw_card
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Expand, Margin, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import SMALL_TEXT, Gap, TextStyle
from game.desktop.ui.widget import Ui, Widget
from resources.words import say

_NAME, _TURN = TextStyle(28, GOLD), TextStyle(20, FADED)
_CARDS_SHOWN = 3  # of each pile


def piles_panel(stage: TableStage) -> Widget:
    """A game with no cards shows its name in their place."""
    count, name = stage.view.turns.count, stage.game.name
    turn = say("table.turn", turn=count) if count else ""
    if stage.layout.has_cards:
        heading = Text(turn or name, SMALL_TEXT.in_colour(GOLD), 0.5, cut=True)
        content = Column(heading, Expand(_Piles(stage.view)), gap=Gap.NONE)
        return Panel(content, padding=Gap.SMALL)
    title = Expand(Paragraph(name, _NAME, 0.5, middle=True))
    content = Column(title, Text(turn, _TURN, 0.5), Spacer(Gap.MEDIUM), gap=Gap.NONE)
    return Panel(Margin(content, down=Gap.SMALL), padding=Gap.SMALL)


class _Piles(Widget):
    """Draws the deck and the discards at the fixed spots that cards fly from and to."""

    def __init__(self, view: TableView) -> None:
        self._view = view

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, view = ui.canvas, self._view
        deck = [None] * min(_CARDS_SHOWN, len(view.deck))
        discards = [card if face_up else None for card, face_up in view.discards[-_CARDS_SHOWN:]]
        for spot, cards in ((DECK, deck), (DISCARDS, discards)):
            canvas.art("card/slot", spot.x, spot.y, spot.size)
            for height, card in enumerate(cards):
                askew = height * 7 - 6 if spot is DISCARDS else 0
                draw_card(canvas, card, spot._replace(y=spot.y + 3 - 3 * height), angle=askew)
        medal(canvas, len(view.deck), DECK.x + 28, DECK.y + 42, 34)
