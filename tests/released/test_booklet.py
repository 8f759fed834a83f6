"""The released `Booklet` still makes its pages."""

import pypdfium2
from PIL import Image

from game.workshop.printing import Booklet


def test_a_booklet_holds_text_cards_tokens_and_a_track():
    booklet, dot = Booklet("Old", "a4", False), Image.new("RGBA", (8, 8), "red")
    booklet.write("Hello", 12, heading=True)
    booklet.strip([dot, dot], 40)
    booklet.turn_page()
    booklet.cards([dot.copy] * 10)
    booklet.tokens(dot, 3)
    booklet.track(2)
    pdf, pictures = pypdfium2.PdfDocument(booklet.finish()), [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
    assert [len(list(page.get_objects(pictures))) for page in pdf] == [2, 9, 1, 3, 1]
    assert pdf[0].get_textpage().get_text_bounded() == "Hello"
