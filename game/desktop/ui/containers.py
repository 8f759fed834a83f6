"""Containers that place several widgets: rows, columns, grids and layers.

A child that is None is left out, so a scene can write `button if wanted else None`.
"""

from collections.abc import Iterable, Iterator, Sequence

from game.desktop.render.boxes import Box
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
        flexible = sum(wish for child, wish in pairs if not (child.share or child.rigid))
        kept = max(0, 1 + spare / flexible) if flexible else 1
        return [0 if it.share else wish if it.rigid else wish * kept for it, wish in pairs]

    def _spans(
        self, wishes: Sequence[float], start: float, room: float
    ) -> Iterator[tuple[Widget, float, float]]:
        """Yield each child with its start and its length, in whole units for sharp edges."""
        lengths = self._lengths(wishes, room)
        start += (room - self._gaps - sum(lengths)) * self._align
        for child, length in zip(self._children, lengths, strict=True):
            yield child, round(start), round(length)
            start += length + self._gap


class Row(_Line):
    """Places its children side by side. Each is as tall as the row."""

    def width(self, ui: Ui) -> float:
        return sum(child.width(ui) for child in self._children) + self._gaps

    def height(self, ui: Ui, width: float) -> float:
        spans = self._spans(self._wishes(ui), 0, width)
        return max((child.height(ui, length) for child, _, length in spans), default=0)

    def draw(self, ui: Ui, box: Box) -> None:
        for child, x, width in self._spans(self._wishes(ui), box.x, box.w):
            child.draw(ui, Box(x, box.y, width, box.h))

    def _wishes(self, ui: Ui) -> list[float]:
        return [0 if child.share else child.width(ui) for child in self._children]


class Column(_Line):
    """Places its children one under another. Each is as wide as the column."""

    def width(self, ui: Ui) -> float:
        return max((child.width(ui) for child in self._children), default=0)

    def height(self, ui: Ui, width: float) -> float:
        return sum(child.height(ui, width) for child in self._children) + self._gaps

    def draw(self, ui: Ui, box: Box) -> None:
        wishes = [0 if child.share else child.height(ui, box.w) for child in self._children]
        for child, y, height in self._spans(wishes, box.y, box.h):
            child.draw(ui, Box(box.x, y, box.w, height))


class Grid(Widget):
    """Places its children in equal cells, row by row. By default they all go in one row."""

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

    def width(self, ui: Ui) -> float:
        widest = max((child.width(ui) for child in self._children), default=0)
        return (widest + self._gap) * self._columns - self._gap

    def height(self, ui: Ui, width: float) -> float:
        cell = (width + self._gap) / self._columns - self._gap
        tallest = max((child.height(ui, cell) for child in self._children), default=0)
        return (tallest + self._gap) * self._rows - self._gap

    def draw(self, ui: Ui, box: Box) -> None:
        cells = box.cells(self._columns, self._rows, self._gap)
        for child, cell in zip(self._children, cells, strict=False):
            child.draw(ui, cell.rounded())


class Overlay(Widget):
    """Draws its children over one another in the same box, with the last on top."""

    def __init__(self, *children: Widget | None) -> None:
        self._children = [child for child in children if child is not None]

    def width(self, ui: Ui) -> float:
        return max((child.width(ui) for child in self._children), default=0)

    def height(self, ui: Ui, width: float) -> float:
        return max((child.height(ui, width) for child in self._children), default=0)

    def draw(self, ui: Ui, box: Box) -> None:
        for child in self._children:
            child.draw(ui, box)
