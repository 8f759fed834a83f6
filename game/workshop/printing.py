"""Prints a game as a PDF, with its rulebook and its pieces to cut out."""

import io
import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise

from PIL import Image
from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from components.table.games import Game
from components.table.pieces import COLOURS, Card, Shroom
from game.workshop import rulebook
from game.workshop.card_pictures import attack_card, on_paper, shroom_card
from game.workshop.pieces_used import uses_gems
from resources import art, lettering
from resources.words import say
from systems.table.setup import full_deck

rl_config.useA85 = False  # it would spell out each picture in letters, slowly

PAPERS = {"a4": A4, "letter": LETTER}
CARD, TOKEN, MARGIN = (63 * mm, 88 * mm), 24 * mm, 20 * mm
ZOOM = 5  # pixels to a unit of the art: 200 to the inch on a card
GEMS = 63
_INK, _HEADING = (0.16, 0.09, 0.07), (0.61, 0.13, 0.19)


@cache
def _font(face: int) -> str:
    name = f"face-{face}"
    pdfmetrics.registerFont(TTFont(name, str(lettering.FOLDER / lettering.FACES[face])))
    return name


class _Jpeg(ImageReader):
    """Hands a JPEG file to reportlab, which copies it into the PDF as it is."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._jpeg, self._dataA = data, None

    def getRGBData(self) -> bytes:  # noqa: N802 (the name is reportlab's)
        """reportlab only hashes these bytes, to spot a repeat, so they need not be decoded."""
        return self._jpeg


class Booklet:
    """Lays out a PDF from the top of each page down: text, cards, tokens and a track."""

    def __init__(self, title: str, paper: str, colouring: bool) -> None:
        self._file, self._colouring = io.BytesIO(), colouring
        self.w, self.h = PAPERS[paper]
        self._pdf = Canvas(self._file, (self.w, self.h), invariant=1)
        self._pdf.setTitle(title)
        self._pdf.setAuthor("")
        self._y = self.h - MARGIN

    def finish(self) -> bytes:
        self._pdf.save()
        return self._file.getvalue()

    def write(self, text: str, size: float, *, heading: bool = False, after: float = 5) -> None:
        """Add a paragraph. It is drawn as it stands, and never read as markup."""
        lines = lettering.wrap(text, (self.w - 2 * MARGIN) / size)
        if self._y - size * 1.45 * (len(lines) + 3 * heading) < MARGIN:
            self.turn_page()
        self._pdf.setFillColorRGB(*(_HEADING if heading and not self._colouring else _INK))
        for line in lines:
            self._y -= size * 1.45
            self._line(line, MARGIN, self._y, size)
        self._y -= after

    def turn_page(self) -> None:
        self._pdf.showPage()
        self._y = self.h - MARGIN

    def strip(self, pictures: Sequence[Image.Image], height: float) -> None:
        """Add a row of pictures."""
        x, self._y = MARGIN, self._y - height - 6
        for picture in pictures:
            width = height * picture.width / picture.height
            self._pdf.drawImage(self._reader(picture), x, self._y, width, height)
            x += width + 3 * mm
        self._y -= 4

    def cards(self, makers: Sequence[Callable[[], Image.Image]]) -> None:
        """Add cards, nine to a page and edge to edge, so that one cut parts two cards."""
        w, h = CARD
        draw = cache(lambda maker: self._reader(maker()))  # a deck may repeat a card
        left, top = (self.w - 3 * w) / 2, (self.h + 3 * h) / 2
        for first in range(0, len(makers), 9):
            page = makers[first : first + 9]
            for number, maker in enumerate(page):
                row, column = divmod(number, 3)
                self._pdf.drawImage(draw(maker), left + column * w, top - (row + 1) * h, w, h)
            rows = math.ceil(len(page) / 3)
            self._cut_marks(
                [left + n * w for n in range(4)], [top - n * h for n in range(rows + 1)]
            )
            self.turn_page()

    def tokens(self, picture: Image.Image, count: int) -> None:
        """Add copies of a token to cut out, and end the page."""
        image, left, top = self._reader(picture), (self.w - 7 * TOKEN) / 2, self._y - 8 * mm
        for number in range(count):
            row, column = divmod(number, 7)
            x, y = left + column * TOKEN, top - (row + 1) * TOKEN
            self._pdf.drawImage(image, x + 2 * mm, y + 2 * mm, TOKEN - 4 * mm, TOKEN - 4 * mm)
        rows = math.ceil(count / 7)
        self._cut_marks(
            [left + n * TOKEN for n in range(8)], [top - n * TOKEN for n in range(rows + 1)]
        )
        self.turn_page()

    def track(self, spaces: int) -> None:
        """Add a track that winds down the page, from the start to the finish."""
        across = 5 if spaces < 30 else 7
        pitch = min(
            (self.w - 2 * MARGIN) / across, (self._y - MARGIN) / math.ceil((spaces + 1) / across)
        )
        spots = []
        for number in range(spaces + 1):
            row, column = divmod(number, across)
            column = across - 1 - column if row % 2 else column
            spots.append(
                (self.w / 2 + (column - (across - 1) / 2) * pitch, self._y - (row + 0.6) * pitch)
            )
        self._pdf.setStrokeColorRGB(*_INK)
        self._pdf.setLineWidth(2)
        self._pdf.lines([(*a, *b) for a, b in pairwise(spots)])
        for number, (x, y) in enumerate(spots):
            self._pdf.setFillColorRGB(*((1, 1, 1) if self._colouring else (0.98, 0.92, 0.78)))
            self._pdf.circle(x, y, pitch * 0.42, fill=1)
            label = {0: say("print.start"), spaces: say("print.finish")}.get(number, str(number))
            size = pitch * (0.18 if number in (0, spaces) else 0.3)
            self._pdf.setFillColorRGB(*_INK)
            self._line(label, x - lettering.width(label) * size / 2, y - size * 0.36, size)
        self.turn_page()

    def _line(self, text: str, x: float, y: float, size: float) -> None:
        for face, run in lettering.runs(text):
            self._pdf.setFont(_font(face), size)
            self._pdf.drawString(x, y, run)
            x += pdfmetrics.stringWidth(run, _font(face), size)

    def _reader(self, picture: Image.Image) -> ImageReader:
        file = io.BytesIO()
        on_paper(picture, colouring=self._colouring).save(file, "JPEG", quality=85, subsampling=0)
        return _Jpeg(file.getvalue())

    def _cut_marks(self, xs: list[float], ys: list[float]) -> None:
        self._pdf.setStrokeColorRGB(0, 0, 0)
        self._pdf.setLineWidth(0.4)
        for edge, way in ((ys[0], 1), (ys[-1], -1)):
            self._pdf.lines([(x, edge + way * mm, x, edge + way * 6 * mm) for x in xs])
        for edge, way in ((xs[0], -1), (xs[-1], 1)):
            self._pdf.lines([(edge + way * mm, y, edge + way * 6 * mm, y) for y in ys])


def game_pdf(game: Game, shroomiez: tuple[Shroom, ...], paper: str, colouring: bool) -> bytes:
    booklet, pieces = Booklet(game.name, paper, colouring), game.pieces
    booklet.write(game.name, 30, heading=True)
    booklet.write(game.about, 12)
    shroomiez = shroomiez if game.setup.shroomiez or game.setup.shared_shroomiez else ()
    sample = shroomiez[:: max(1, len(shroomiez) // 6)][:6]  # six, from all through the list
    booklet.strip([shroom_card(shroom, 2.4) for shroom in sample], 34 * mm if sample else 0)
    for heading, paragraphs in rulebook.chapters(game):
        booklet.write(heading, 15, heading=True, after=2)
        for paragraph in paragraphs:
            booklet.write(paragraph, 10.5, after=3.5)
        booklet.write("", 3)
    booklet.turn_page()
    rows = (
        Card(str(n + 1), COLOURS[seat % 4])
        for seat in range(game.players[1])
        for n in range(pieces.row)
    )
    cards = (*full_deck(pieces), *rows)
    makers = {card: partial(attack_card, card, ZOOM) for card in cards}
    booklet.cards([makers[card] for card in cards])
    booklet.cards([partial(shroom_card, shroom, ZOOM) for shroom in shroomiez])
    if uses_gems(game):
        booklet.write(say("print.gems"), 15, heading=True)
        booklet.tokens(art.render("table/gem", 2).image, GEMS)
    if pieces.track:
        booklet.write(say("print.track"), 15, heading=True)
        booklet.track(pieces.track)
    return booklet.finish()
