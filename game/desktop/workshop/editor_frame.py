"""Lays out what both editors have: tabs along the top, the open page, and buttons below it."""

from game.desktop.ui.backdrop import Backdrop
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Expand, Margin, Sized
from game.desktop.ui.theme import BIG_BUTTON, BUTTON, DIALOG_RADIUS, Gap
from game.desktop.ui.widget import Widget


def editor_frame(header: Widget, body: Widget, footer: Widget) -> Widget:
    rows = Column(
        Sized(header, height=BUTTON.height),
        Expand(body),
        Sized(footer, height=BIG_BUTTON.height),
    )
    return Backdrop("scene/table", Margin(rows, Gap.LARGE, top=Gap.MEDIUM))


def page_panel(page: Widget) -> Widget:
    return Panel(page, radius=DIALOG_RADIUS)
