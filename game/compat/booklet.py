"""Keeps the released `Booklet` working, on today's pages."""

from collections.abc import Callable, Sequence

from PIL import Image

from components.table.games import Board
from game.workshop.paper.board_page import add_board
from game.workshop.paper.card_pages import nine_to_a_page
from game.workshop.paper.marks import MM, PAPERS, Area, Artwork, PageKind, PrintedPicture
from game.workshop.paper.page_writer import PageWriter
from game.workshop.paper.pdf import pdf_of
from game.workshop.paper.token_pages import add_tokens


def _made(maker: Callable[[], Image.Image], zoom: float) -> Image.Image:
    return maker()


class Booklet:
    """Lays out a PDF from the top of each page down: text, cards, tokens and a track."""

    def __init__(self, title: str, paper: str, colouring: bool) -> None:
        self._title, self._colouring = title, colouring
        self.w, self.h = PAPERS[paper]
        self._writer = PageWriter(PAPERS[paper])

    def finish(self) -> bytes:
        *sides, last = self._writer.sides
        sides += [last] if last else []
        return pdf_of(self._title, sides, (self.w, self.h), self._colouring)

    def write(self, text: str, size: float, *, heading: bool = False, after: float = 5) -> None:
        self._writer.write(text, size, heading=heading, after=after)

    def turn_page(self) -> None:
        self._writer.turn_page()

    def strip(self, pictures: Sequence[Image.Image], height: float) -> None:
        x = self._writer.left
        for picture in pictures:
            area = Area(x, self._writer.y + 6, height * picture.width / picture.height, height)
            self._writer.add((PrintedPicture(Artwork(_made, (picture.copy,)), area),))
            x += area.w + 3 * MM
        self._writer.y += height + 10

    def cards(self, makers: Sequence[Callable[[], Image.Image]]) -> None:
        faces = [Artwork(_made, (maker,)) for maker in makers]
        for page in nine_to_a_page(PageKind.CARDS, [(it, it) for it in faces], (self.w, self.h)):
            self._writer.add(page.front)
            self.turn_page()

    def tokens(self, picture: Image.Image, count: int) -> None:
        add_tokens(self._writer, [Artwork(_made, (picture.copy,))] * count)
        self.turn_page()

    def track(self, spaces: int) -> None:
        add_board(self._writer, spaces, Board(), self._writer.room)
        self.turn_page()
