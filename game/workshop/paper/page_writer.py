"""Fills pages from the top down, and starts another when one is full."""

from game.workshop.paper.marks import (
    HEADING,
    INK,
    MARGIN,
    PageKind,
    PrintedText,
    PrintPage,
    Side,
    Size,
)
from resources import lettering

_LEADING = 1.45
_LINES_UNDER_A_HEADING = 3  # a heading is never left alone at the foot of a page


class PageWriter:
    """Collects marks on as many pages as they need. `y` is how far down the last one is filled."""

    def __init__(self, paper: Size, margin: float = MARGIN) -> None:
        self.left, self.width = margin, paper[0] - 2 * margin
        self.y, self._bottom = margin, paper[1] - margin
        self.sides: list[Side] = [()]

    @property
    def room(self) -> float:
        """This is the height that is left on the page."""
        return self._bottom - self.y

    def add(self, marks: Side) -> None:
        self.sides[-1] += marks

    def turn_page(self) -> None:
        self.sides.append(())
        self.y = self.left

    def make_room(self, height: float) -> None:
        if height > self.room:
            self.turn_page()

    def height_of(self, text: str, size: float) -> float:
        return len(lettering.wrap(text, self.width / size)) * size * _LEADING

    def write(
        self, text: str, size: float, *, heading: bool = False, after: float = 5, indent: float = 0
    ) -> None:
        """Add a paragraph, which stays on one page if it is short."""
        lines = lettering.wrap(text, (self.width - indent) / size)
        pitch = size * _LEADING
        self.make_room(pitch * (min(len(lines), 6) + _LINES_UNDER_A_HEADING * heading))
        for line in lines:
            self.make_room(pitch)
            self.y += pitch
            colour = HEADING if heading else INK
            self.add((PrintedText(line, self.left + indent, self.y, size, colour),))
        self.y += after

    def title(self, name: str, about: str) -> None:
        """Head a page of pieces with its name, and a line about what to do with them."""
        self.write(name, 17, heading=True, after=1)
        self.write(about, 9.5, after=12)

    def pages(self, kind: PageKind) -> list[PrintPage]:
        return [PrintPage(kind, side) for side in self.sides if side]
