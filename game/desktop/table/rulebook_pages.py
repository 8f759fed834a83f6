"""Flows a rulebook's sections into columns, and the columns into pages."""

from collections.abc import Sequence
from typing import NamedTuple

from game.desktop.render.boxes import Box
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.spacing import Expand, Sized, Spacer
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import SMALL_TEXT, SUBHEADING, Gap, TextStyle
from game.desktop.ui.widget import Ui, Widget

COLUMNS = 2  # on a page
_HEADING_HEIGHT = 40
Section = tuple[str, Sequence[str]]  # a heading, and its paragraphs


class _TextBlock(NamedTuple):
    words: str
    style: TextStyle
    height: float


class RulebookPages(Widget):
    """Shows the open page, over the way back and the arrows that turn the pages.

    It builds the arrows itself, since the number of pages depends on the box that it gets.
    """

    def __init__(self, sections: Sequence[Section], pages: Pages, back: Widget) -> None:
        self._sections, self._pages, self._back = sections, pages, back

    def draw(self, ui: Ui, box: Box) -> None:
        text = box._replace(h=box.h - self._back.height(ui, box.w) - Gap.MEDIUM)
        column = text.columns(COLUMNS, Gap.HUGE)[0].rounded()
        open_page = self._pages.part(self._columns(ui, column.w, column.h))
        Column(
            Expand(Grid(map(_column, open_page), COLUMNS, gap=Gap.HUGE)),
            Row(self._back, Spacer(), self._pages.buttons()),
        ).draw(ui, box)

    def _columns(self, ui: Ui, width: float, height: float) -> list[list[_TextBlock]]:
        columns: list[list[_TextBlock]] = [[]]
        tallest = height - _HEADING_HEIGHT - 2 * Gap.SMALL
        for heading, paragraphs in self._sections:
            for number, words in enumerate(paragraphs):
                wanted = Paragraph(words, SMALL_TEXT).height(ui, width)
                blocks = [_TextBlock(words, SMALL_TEXT, min(tallest, wanted))]
                if number == 0:  # a heading is never parted from its first paragraph
                    blocks.insert(0, _TextBlock(heading, SUBHEADING, _HEADING_HEIGHT))
                if sum(block.height + Gap.SMALL for block in columns[-1] + blocks) > height:
                    columns.append([])
                columns[-1] += blocks
        return columns


def _column(blocks: Sequence[_TextBlock]) -> Widget:
    paragraphs = [
        Sized(Paragraph(words, style, middle=True), height=height)
        for words, style, height in blocks
    ]
    return Column(*paragraphs, gap=Gap.SMALL)
