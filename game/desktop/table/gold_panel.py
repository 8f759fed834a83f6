"""Frames what a dialog says when it stands at the foot of the table."""

from game.desktop.render.colours import GOLD
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Align, Sized
from game.desktop.ui.theme import DIALOG_RADIUS, Gap
from game.desktop.ui.widget import Widget


def gold_panel(content: Widget, width: float) -> Widget:
    panel = Panel(content, edge=GOLD, padding=Gap.LARGE, radius=DIALOG_RADIUS, line=3)
    return Align(Sized(panel, width=width), y=1)
