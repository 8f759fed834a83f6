"""Builds the middle panel under the felt, which holds the news or a question, and the hand."""

from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, EDGE, GOLD, Colour
from game.desktop.tabletop.table_stage import HAND, TableStage
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Expand, Margin, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import Gap, TextStyle
from game.desktop.ui.widget import Ui, Widget

_HEADING_SIZE, _LONE_HEADING_SIZE = 20, 26


def tray_panel(heading: str, content: Widget | None, colour: Colour = CREAM) -> Widget:
    """The content gets the box that the hand lies in. With none, the heading fills the tray."""
    size = _LONE_HEADING_SIZE if content is None else _HEADING_SIZE
    inside = Column(
        Expand(Text(heading, TextStyle(size, colour), 0.5, cut=True)),
        None if content is None else Sized(content, height=HAND.h),
        gap=Gap.NONE,
    )
    edge = GOLD if colour == GOLD else EDGE
    return Panel(Margin(inside, across=Gap.MEDIUM, top=2, bottom=6), edge=edge, padding=Gap.NONE)


class HandCards(Widget):
    """Draws the viewer's own cards wherever their sprites have got to."""

    def __init__(self, stage: TableStage) -> None:
        self._stage = stage

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.layer()
        for key in self._stage.hand():
            if (sprite := self._stage.sprites[key]).delay <= 0:
                sprite.draw_as_card(ui.canvas)
