"""Draws a sentence as coloured blocks that wrap like text, in which every word can be pressed."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from components.table.games import Phrase
from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import ALARM, BARK, CREAM, FADED, GOLD, WELL, WHITE, blend
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.theme import SMALL_BUTTON, Gap
from game.desktop.ui.widget import Ui, Widget
from game.workshop.sentences.blocks import Block, Clause, Word
from game.workshop.sentences.places import RulePart, SentencePlace


class BlockStyle(NamedTuple):
    height: int
    text_size: int
    padding: int  # on each side of a word
    gap: int  # between blocks, and between lines


LARGE_BLOCKS, SMALL_BLOCKS = BlockStyle(46, 22, 11, 6), BlockStyle(36, 18, 7, 4)
_TIME, _CHECK, _DEED, _CHOICE = (128, 82, 34), (44, 88, 134), (46, 108, 66), (106, 66, 132)
PART_COLOURS = {
    **dict.fromkeys((RulePart.WHEN, RulePart.ONCE, RulePart.NAME), _TIME),
    **dict.fromkeys((RulePart.IF, RulePart.UNLESS, RulePart.GOAL), _CHECK),
    **dict.fromkeys((RulePart.DO, RulePart.OTHERWISE), _DEED),
    **dict.fromkeys((RulePart.MAY, RulePart.STOP, RulePart.COST), _CHOICE),
}
_RADIUS, _VALUE_INSET = 11, 4
_MORE = Block((Word("…"),))


class _Placed(NamedTuple):
    """A word in its line."""

    block: Block
    word: Word
    x: float
    width: float


class SentenceBlocks(Widget):
    """Calls `choose` with the place of whichever word is pressed.

    With a `scroll`, each clause has a line while there is room, and a long sentence scrolls.
    Without one, what does not fit is left out.
    """

    def __init__(
        self,
        clauses: Sequence[Clause],
        choose: Callable[[SentencePlace], object],
        *,
        style: BlockStyle = LARGE_BLOCKS,
        scroll: ScrollPosition | None = None,
        chosen: SentencePlace | None = None,
        typed: str | None = None,
        doubted: Collection[Phrase | None] = (),
        prefix: str = "",
    ) -> None:
        """`typed` is shown in the `chosen` place. `prefix` starts the name of each control."""
        self._clauses, self._choose, self._style, self._scroll = clauses, choose, style, scroll
        self._chosen, self._typed, self._doubted, self._prefix = chosen, typed, doubted, prefix

    def height(self, ui: Ui, width: float) -> float:
        """One that scrolls makes do with whatever room it gets."""
        if self._scroll is not None:
            return 0
        blocks = [block for clause in self._clauses for block in clause]
        lines = len(list(self._wrapped(ui, blocks, width)))
        return lines * (self._style.height + self._style.gap) - self._style.gap

    def draw(self, ui: Ui, box: Box) -> None:
        height, gap = self._style.height, self._style.gap
        room = max(1, int((box.h + gap) // (height + gap)))
        lines = self._arranged(ui, box.w, room)
        if self._scroll is not None and len(lines) > room:
            rows = ScrollList(
                self._scroll,
                len(lines),
                lambda row: _BlockLine(partial(self._draw_line, lines[row])),
                row_height=height,
                gap=gap,
            )
            rows.draw(ui, box)
            return
        top = round(box.cy - (len(lines) * (height + gap) - gap) / 2)
        for row, line in enumerate(lines):
            self._draw_line(line, ui, Box(box.x, top + row * (height + gap), box.w, height))

    def _arranged(self, ui: Ui, width: float, room: int) -> list[list[_Placed]]:
        if self._scroll is not None:
            apart = [line for clause in self._clauses for line in self._wrapped(ui, clause, width)]
            if len(apart) <= room:
                return apart
        blocks = [block for clause in self._clauses for block in clause]
        lines = list(self._wrapped(ui, blocks, width))
        if len(lines) <= room:
            return lines
        if self._scroll is not None:
            return list(self._wrapped(ui, blocks, width - SMALL_BUTTON.height - Gap.MEDIUM))
        more = self._width(ui, _MORE.words[0])
        *kept, last = list(self._wrapped(ui, blocks, width - more))[:room]
        return [*kept, [*last, _Placed(_MORE, _MORE.words[0], last[-1].x + last[-1].width, more)]]

    def _wrapped(self, ui: Ui, blocks: Sequence[Block], width: float) -> Iterator[list[_Placed]]:
        """A block is broken only if it is longer than a whole line."""
        line, x = list[_Placed](), 0.0
        sizes = [[min(width, self._width(ui, word)) for word in it.words] for it in blocks]
        for block, widths, following in zip(blocks, sizes, [*sizes[1:], []], strict=True):
            joins = block.words[0].place is None  # such a word stays with the block after it
            whole = sum(widths) + joins * (self._style.gap + sum(following))
            for at, word in enumerate(block.words):
                wanted = whole if not at and whole <= width else widths[at]
                if line and x + wanted > width:
                    yield line
                    line, x = [], 0
                line.append(_Placed(block, word, x, widths[at]))
                x += widths[at]
            x += self._style.gap
        yield line

    def _text(self, word: Word) -> str:
        typed_here = self._typed is not None and word.is_value and word.place == self._chosen
        return self._typed or " " if typed_here else word.text

    def _width(self, ui: Ui, word: Word) -> float:
        style = self._style
        words = math.ceil(ui.canvas.width(self._text(word), style.text_size))
        if word.place is None:
            return words + 2 * Gap.TINY
        return max(style.height, words + 2 * style.padding + 2 * _VALUE_INSET * word.is_value)

    def _draw_line(self, line: list[_Placed], ui: Ui, row: Box) -> None:
        def box_of(first: _Placed, last: _Placed) -> Box:
            width, height = last.x + last.width - first.x, self._style.height
            return Box(row.x + first.x, row.cy - height / 2, width, height).rounded()

        for _, group in groupby(line, key=lambda placed: id(placed.block)):
            words = list(group)
            self._draw_block(ui, words[0].block, box_of(words[0], words[-1]))
            for placed in words:
                self._draw_word(ui, placed.block, placed.word, box_of(placed, placed))

    def _is_lit(self, block: Block) -> bool:
        """A whole block is lit when it is chosen. If only one of its values is, that is lit."""
        return any(word.place == self._chosen and not word.is_value for word in block.words)

    def _draw_block(self, ui: Ui, block: Block, box: Box) -> None:
        first = block.words[0]
        if first.place is None:
            return
        colour = PART_COLOURS[first.place.part]
        fill, edge, line = colour if first.text else WELL, blend(colour, WHITE, 0.3), 2
        if self._is_lit(block):
            fill, edge = GOLD, BARK
        if block.phrase is not None and block.phrase in self._doubted:
            edge, line = ALARM, 4
        ui.canvas.panel(box, fill, edge, radius=_RADIUS, line=line)

    def _draw_word(self, ui: Ui, block: Block, word: Word, box: Box) -> None:
        canvas, size = ui.canvas, self._style.text_size
        ink = FADED if word.place is None else BARK if self._is_lit(block) else CREAM
        if word.is_value:
            fill, ink = GOLD if word.place == self._chosen else CREAM, BARK
            pill = box.inset(_VALUE_INSET)
            canvas.panel(pill, fill, BARK, radius=pill.h / 2, line=2)
        if word.text:
            canvas.text(self._text(word), box.cx, box.cy, size, box.w, ink, align=0.5)
        else:
            canvas.icon("plus", box.cx, box.cy, size, ink)
        if word.place is not None:
            control = Control(box, partial(self._choose, word.place))
            if ui.add(self._prefix + word.control, control):
                focus_ring(canvas, box.inset(Gap.TINY / 2), ui.time, _RADIUS)


class _BlockLine(Widget):
    """Lets a scrolling list draw one line."""

    def __init__(self, draw: Callable[[Ui, Box], None]) -> None:
        self._draw = draw

    def draw(self, ui: Ui, box: Box) -> None:
        self._draw(ui, box)
