"""Builds the middle panel under the felt, which holds the news or a question, and the hand."""

from collections.abc import Collection

from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD, NIGHT, Colour
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.table_stage import TOTAL_WIDTH, Key, TableStage
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import Gap, TextStyle
from game.desktop.ui.widget import Ui, Widget
from game.session.table.game_features import hand_total
from resources.words import say

_HEADING_SIZE, _LONE_HEADING_SIZE = 22, 28
HEADING_HEIGHT = 40


def tray_panel(heading: str, content: Widget | None, colour: Colour = CREAM) -> Widget:
    """The content gets the box that the hand lies in. With none, the heading fills the tray."""
    if content is None:
        inside: Widget = Paragraph(heading, TextStyle(_LONE_HEADING_SIZE, colour), 0.5, middle=True)
    else:
        line = Text(heading, TextStyle(_HEADING_SIZE, colour), 0.5, cut=True)
        inside = Column(Sized(line, height=HEADING_HEIGHT), Expand(content), gap=Gap.NONE)
    edge = GOLD if colour == GOLD else EDGE
    return Panel(Margin(inside, across=Gap.MEDIUM, top=2, bottom=6), edge=edge, padding=Gap.NONE)


class HandCards(Widget):
    """Draws the viewer's own cards wherever their sprites have got to, and any total of theirs."""

    def __init__(self, stage: TableStage, dimmed: Collection[Key] = ()) -> None:
        """The `dimmed` cards cannot be played."""
        self._stage, self._dimmed = stage, dimmed

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, stage, hand = ui.canvas, self._stage, self._stage.hand()
        canvas.layer()
        for key in hand:
            if (sprite := stage.sprites[key]).delay <= 0:
                sprite.draw_as_card(canvas)
                if key in self._dimmed and sprite.arrived:
                    card = sprite.goal.card()
                    canvas.panel(card, NIGHT, NIGHT, radius=card.w / 9, alpha=0.5)
        if hand and stage.layout.parts.totals:
            total = hand_total(stage.game, stage.view.seats[stage.viewer or 0])
            first = stage.sprites[hand[0]].goal.card()
            x, y = first.x - TOTAL_WIDTH / 2, stage.hand_box.cy
            medal(canvas, total or 0, x, y - 14, 92)
            canvas.text(say("felt.total"), x, y + 48, 19, TOTAL_WIDTH - 10, FADED, align=0.5)
