"""A dialog that names each file of a mod's that the game passes over, with the reason."""

from components.mods import Texts
from game.desktop.core.app import App
from game.desktop.render.colours import GOLD, WELL
from game.desktop.ui.buttons import back_button
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, NOTE, Gap, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import capital, say

MOST_ROWS = 5


class UnusedFilesScene(WidgetScene):
    """Lists the files, each over what to do about it."""

    overlay = True

    def __init__(self, app: App, unused: Texts) -> None:
        super().__init__(app)
        self._unused, self._scroll = unused, ScrollPosition()

    def layout(self) -> Widget:
        count = len(self._unused)
        shown = min(count, MOST_ROWS)
        rows = ScrollList(
            self._scroll, count, self._row, rows_shown=shown, row_height=Height.TALL_ROW
        )
        title = say("mod_sharing.unused", count=count)
        return dialog(title, Column(rows, back_button(self.back)), Width.WIDE)

    def _row(self, number: int) -> Widget:
        file, reason = self._unused[number]
        why = Paragraph(capital(say("log.as_sentence", line=reason)), NOTE, middle=True)
        words = Column(Text(file, BODY.in_colour(GOLD), cut=True), Expand(why), gap=Gap.NONE)
        return Panel(words, WELL, WELL, padding=Gap.SMALL)
