"""Writes the sides of printed pages into a PDF."""

import io
from collections.abc import Iterable
from functools import cache

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.workshop.card_pictures import on_paper
from game.workshop.paper.artworks import ZOOM
from game.workshop.paper.card_pages import CARD
from game.workshop.paper.marks import (
    Artwork,
    PrintedLine,
    PrintedPatch,
    PrintedPicture,
    PrintedText,
    Rgb,
    Side,
    Size,
    for_colouring,
)
from resources import lettering
from resources.words import active_language

rl_config.useA85 = False  # it would spell out each picture in letters, slowly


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


def pdf_of(title: str, sides: Iterable[Side], paper: Size, colouring: bool) -> bytes:
    """Make a PDF with a page for each side."""

    @cache  # a deck may repeat a card
    def jpeg(artwork: Artwork, width: float) -> _Jpeg:
        file, picture = io.BytesIO(), artwork.paint(*artwork.arguments, ZOOM * (width / CARD[0]))
        on_paper(picture, colouring=colouring).save(file, "JPEG", quality=85, subsampling=0)
        return _Jpeg(file.getvalue())

    file, height = io.BytesIO(), paper[1]
    pdf = Canvas(file, paper, invariant=1, lang=active_language())
    pdf.setTitle(title)
    pdf.setAuthor("")
    pdf.setViewerPreference("PrintScaling", "None")  # fitting to the page would shift the backs
    for side in sides:
        for mark in for_colouring(side) if colouring else side:
            match mark:
                case PrintedText():
                    _text(pdf, mark, height)
                case PrintedLine():
                    _line(pdf, mark, height)
                case PrintedPatch((x, y, w, h), colour, radius):
                    pdf.setFillColor(_shares(colour))
                    pdf.roundRect(x, height - y - h, w, h, radius, stroke=0, fill=1)
                case PrintedPicture(artwork, (x, y, w, h)):
                    pdf.drawImage(jpeg(artwork, w), x, height - y - h, w, h)
        pdf.showPage()
    pdf.save()
    return file.getvalue()


def _shares(colour: Rgb) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


def _text(pdf: Canvas, mark: PrintedText, height: float) -> None:
    pdf.setFillColor(_shares(mark.colour))
    x = mark.x
    for face, run in lettering.runs(mark.text):
        pdf.setFont(_font(face), mark.size)
        pdf.drawString(x, height - mark.y, run)
        x += pdfmetrics.stringWidth(run, _font(face), mark.size)


def _line(pdf: Canvas, mark: PrintedLine, height: float) -> None:
    pdf.setStrokeGray(0)
    pdf.setLineWidth(mark.width)
    pdf.setDash([3, 3] if mark.dashed else [])
    path = pdf.beginPath()
    for number, (x, y) in enumerate(mark.points):
        (path.lineTo if number else path.moveTo)(x, height - y)
    pdf.drawPath(path)
