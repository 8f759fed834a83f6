"""Frames a sentence that is being edited, with any doubt about it underneath."""

from collections.abc import Sequence

from components.table.games import Phrase
from game.desktop.render.colours import EDGE, WELL
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.doubt_note import doubt_note
from game.workshop.doubts import Doubt


def sentence_well(
    badge: Widget, blocks: Widget, doubts: Sequence[Doubt], chosen: Phrase | None = None
) -> Widget:
    """There is room for one doubt: the one about the `chosen` phrase, or else the first."""
    doubt = min(doubts, key=lambda it: it.phrase != chosen, default=None)
    content = Column(Expand(blocks), doubt and doubt_note(doubt), gap=Gap.TINY)
    return Panel(Row(badge, Expand(content)), WELL, EDGE, padding=Gap.BETWEEN_ROWS)
