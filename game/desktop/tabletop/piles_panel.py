"""Builds the panel on the left under the felt, which shows the turn and the piles of cards."""

from game.desktop.render.boxes import Box
from game.desktop.render.colours import FADED, GOLD
from game.desktop.tabletop.card_piles import draw_piles
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import SMALL_TEXT, Gap, TextStyle
from game.desktop.ui.widget import Ui, Widget
from game.session.table.shipped_words import game_name
from resources.words import say

_NAME, _TURN = TextStyle(28, GOLD), TextStyle(20, FADED)


def piles_panel(stage: TableStage) -> Widget:
    """A game with no cards, or with its piles in the middle, shows its name in their place."""
    progress, name = round_or_turn(stage), game_name(stage.game)
    if stage.layout.has_cards and not stage.layout.piles_in_middle:
        heading = Text(progress or name, SMALL_TEXT.in_colour(GOLD), 0.5, cut=True)
        content = Column(heading, Expand(_Piles(stage)), gap=Gap.NONE)
        return Panel(content, padding=Gap.SMALL)
    title = Expand(Paragraph(name, _NAME, 0.5, middle=True))
    content = Column(title, Text(progress, _TURN, 0.5), gap=Gap.NONE)
    return Panel(Margin(content, down=Gap.TINY), padding=Gap.SMALL)


def round_or_turn(stage: TableStage) -> str:
    so_far, last, turn = stage.view.round, stage.layout.parts.last_round, stage.view.turns.count
    if so_far and so_far.number:
        return say("felt.round_of" if last else "felt.round", number=so_far.number, last=last)
    return say("table.turn", turn=turn) if turn else ""


class _Piles(Widget):
    """Draws the deck and the discards at the fixed spots that cards fly from and to."""

    def __init__(self, stage: TableStage) -> None:
        self._stage = stage

    def draw(self, ui: Ui, box: Box) -> None:
        draw_piles(ui.canvas, self._stage)
