"""Containers that place several widgets: rows, columns, grids and layers.

A child that is None is left out, so a scene can write `button if wanted else None`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui, Widget


class _Line(Widget):
    """What a row and a column share: dividing one length among the children."""

    def __init__(self, *children: Widget | None, gap: float = Gap.MEDIUM, align: float = 0) -> None:
        """If no child takes the spare room, `align` places them: 0 first, 0.5 centred, 1 last."""
        self._children = [child for child in children if child is not None]
        self._gap, self._align = gap, align
        self._gaps = gap * max(0, len(self._children) - 1)

    def _lengths(self, wishes: Sequence[float], room: float) -> list[float]:
        """Give the spare room to the children with a share, or take what is lacking from others."""
        pairs = list(zip(self._children, wishes, strict=True))
        spare = room - self._gaps - sum(wish for child, wish in pairs if not child.share)
        if spare >= 0:
            shares = sum(child.share for child in self._children)
            return [spare * child.share / shares if child.share else wish for child, wish in pairs]
        pictures = sum(wish for child, wish in pairs if child.gives_way)
        given = min(-spare, pictures / 2)
        flexible = sum(wish for it, wish in pairs if not (it.share or it.rigid or it.gives_way))
        kept = max(0, 1 + (spare + given) / flexible) if flexible else 1

        def length(child: Widget, wish: float) -> float:
            if child.gives_way:
                return wish * (1 - given / pictures)
            return 0 if child.share else wish if child.rigid else wish * kept

        return list(starmap(length, pairs))

    def _spans(
        self, lengths: Sequence[float], start: float, room: float
    ) -> Iterator[tuple[Widget, float, float]]:
        """Yield each child with its start and its length, in whole units for sharp edges."""
        start += (room - self._gaps - sum(lengths)) * self._align
        for child, length in zip(self._children, lengths, strict=True):
            yield child, round(start), round(length)
            start += length + self._gap


class Row(_Line):
    """Places its children side by side. Each is as tall as the row."""

    _measured: tuple[Canvas, list[float]] | None = None  # every row around it asks again

    def width(self, ui: Ui) -> float:
        return sum(child.width(ui) for child in self._children) + self._gaps

    def least_width(self, ui: Ui) -> float:
        return sum(self._least_widths(ui)) + self._gaps

    def height(self, ui: Ui, width: float) -> float:
        spans = self._spans(self._widths(ui, width), 0, width)
        return max((child.height(ui, length) for child, _, length in spans), default=0)

    def draw(self, ui: Ui, box: Box) -> None:
        for child, x, width in self._spans(self._widths(ui, box.w), box.x, box.w):
            child.draw(ui, Box(x, box.y, width, box.h))

    def _widths(self, ui: Ui, room: float) -> list[float]:
        wishes = [0 if child.share else child.width(ui) for child in self._children]
        widths = self._lengths(wishes, room)
        if widths == wishes or len(widths) == 1:
            return widths
        return _with_words_whole(widths, self._least_widths(ui))

    def _least_widths(self, ui: Ui) -> list[float]:
        """A child that has no words to wrap needs all of its width, unless it takes a share."""
        if self._measured is None or self._measured[0] is not ui.canvas:
            self._measured = (
                ui.canvas,
                [
                    it.width(ui)
                    if it.rigid
                    else it.least_width(ui) or (0 if it.share else it.width(ui))
                    for it in self._children
                ],
            )
        return self._measured[1]


def _with_words_whole(widths: list[float], least: Sequence[float]) -> list[float]:
    """Move room from the children that can spare it to those whose longest word does not fit."""
    extras = [width - needed for width, needed in zip(widths, least, strict=True)]
    lacking = -sum(extra for extra in extras if extra < 0)
    if lacking < 1:
        return widths
    spare = sum(extras) + lacking
    if spare < lacking:  # those with words all shrink alike, and the rest keep their room
        worded = [needed if extra else 0 for needed, extra in zip(least, extras, strict=True)]
        room = sum(width for width, needed in zip(widths, worded, strict=True) if needed)
        return [
            needed * room / sum(worded) or width
            for width, needed in zip(widths, worded, strict=True)
        ]
    return [
        width - extra * (lacking / spare if extra > 0 else 1)
        for width, extra in zip(widths, extras, strict=True)
    ]


class Column(_Line):
    """Places its children one under another. Each is as wide as the column."""

    def width(self, ui: Ui) -> float:
        return max((child.width(ui) for child in self._children), default=0)

    def least_width(self, ui: Ui) -> float:
        return max((child.least_width(ui) for child in self._children), default=0)

    def height(self, ui: Ui, width: float) -> float:
        return sum(child.height(ui, width) for child in self._children) + self._gaps

    def draw(self, ui: Ui, box: Box) -> None:
        wishes = [0 if child.share else child.height(ui, box.w) for child in self._children]
        for child, y, height in self._spans(self._lengths(wishes, box.h), box.y, box.h):
            child.draw(ui, Box(box.x, y, box.w, height))


class Grid(Widget):
    """Places its children in equal cells, row by row.

    By default they all go in one row, where a cell with a long word takes room from the others.
    """

    def __init__(
        self,
        children: Iterable[Widget | None],
        columns: int = 0,
        *,
        rows: int = 0,
        gap: float = Gap.MEDIUM,
    ) -> None:
        """With `rows`, the cells keep their size when there are too few children to fill them."""
        self._children = [child for child in children if child is not None]
        self._columns = columns or max(1, len(self._children))
        self._rows = max(1, rows, -(-len(self._children) // self._columns))
        self._gap = gap
        self._is_one_row = not columns and self._rows == 1

    def width(self, ui: Ui) -> float:
        widest = max((child.width(ui) for child in self._children), default=0)
        return (widest + self._gap) * self._columns - self._gap

    def least_width(self, ui: Ui) -> float:
        if self._is_one_row:
            return self._as_row().least_width(ui)
        if self._columns > 1:  # a gallery is not measured, as it may hold a great many words
            return 0
        return max((child.least_width(ui) for child in self._children), default=0)

    def height(self, ui: Ui, width: float) -> float:
        cell = (width + self._gap) / self._columns - self._gap
        if self._is_uneven(ui, cell):
            return self._as_row().height(ui, width)
        tallest = max((child.height(ui, cell) for child in self._children), default=0)
        return (tallest + self._gap) * self._rows - self._gap

    def draw(self, ui: Ui, box: Box) -> None:
        cells = box.cells(self._columns, self._rows, self._gap)
        if self._is_uneven(ui, cells[0].w):
            self._as_row().draw(ui, box)
            return
        for child, cell in zip(self._children, cells, strict=False):
            child.draw(ui, cell.rounded())

    def _is_uneven(self, ui: Ui, cell: float) -> bool:
        return self._is_one_row and any(it.least_width(ui) > cell + 1 for it in self._children)

    def _as_row(self) -> Row:
        return Row(*map(Expand, self._children), gap=self._gap)


class Overlay(Widget):
    """Draws its children over one another in the same box, with the last on top."""

    def __init__(self, *children: Widget | None) -> None:
        self._children = [child for child in children if child is not None]

    def width(self, ui: Ui) -> float:
        return max((child.width(ui) for child in self._children), default=0)

    def least_width(self, ui: Ui) -> float:
        return max((child.least_width(ui) for child in self._children), default=0)

    def height(self, ui: Ui, width: float) -> float:
        return max((child.height(ui, width) for child in self._children), default=0)

    def draw(self, ui: Ui, box: Box) -> None:
        for child in self._children:
            child.draw(ui, box)
