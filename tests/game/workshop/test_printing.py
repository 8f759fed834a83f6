"""A game prints as a PDF with its rules and pieces."""

import inspect
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL.JpegImagePlugin import JpegImageFile

from game.cli.main import main
from game.formats.table.games import find_game, game_of
from game.workshop.inventing import surprise
from game.workshop.printing import game_pages, game_pdf, pages_pdf
from resources import art, shroom_art, shroom_paint
from scripts import bake_cards
from tests.tables import written

MM = 72 / 25.4
HEAD = """name = "<b>& (小明) ../x"\nnotes = "CON"\n[setup]\ngems = 1\nshroomiez = {shroomiez}
[pieces]\nnumbers = [1]\nletters = []\ncolours = ["red", "blue"]
copies = 5\nstars = 1\ntrack = 3"""
RULES = ("turn starts: draw 1 card", "turn ends: move 1 space", "turn ends: lose your Shroom")


def pictures(page):
    """Each one's left, bottom, width and height, in millimetres."""
    images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    bounds = (np.array(image.get_bounds()) / MM for image in images)
    return [(x, y, round(right - x, 1), round(top - y, 1)) for x, y, right, top in bounds]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
@pytest.mark.parametrize("colouring", [False, True])
def test_the_pages_hold_the_rules_and_every_piece_at_its_true_size(paper, size, colouring):
    game = game_of(written(*RULES, head=HEAD.format(shroomiez=1)))
    shroom = replace(surprise(random.Random(1)), name="<b>&")
    *rules, cards, more, shrooms, gems, board = pypdfium2.PdfDocument(
        pages_pdf(game.name, game_pages(game, (shroom,), paper), paper, colouring, backs=False)
    )
    assert tuple(round(side / MM) for side in cards.get_size()) == size
    words = " ".join(page.get_textpage().get_text_bounded() for page in rules)
    assert all(text in words for text in ("<b>& (小明) ../x", "Draw a card.", "CON"))
    for page, count in ((cards, 9), (more, 2), (shrooms, 1)):
        assert [picture[2:] for picture in pictures(page)] == [(63, 88)] * count
    assert (len(pictures(gems)), "pawns" in board.get_textpage().get_text_bounded()) == (63, True)
    pixels = np.asarray(cards.render(4).to_pil().convert("RGB"), dtype=int)
    assert (np.ptp(pixels, axis=2).max() < 10) == colouring
    left, bottom, _, _ = pictures(cards)[-1]
    x, y = round(left * MM * 4), len(pixels) - round((bottom - 3) * MM * 4)
    assert pixels[y, x - 2 : x + 3].min() < 128 < pixels[y, x + 9 : x + 99].min()  # a cut mark


def test_the_command_writes_a_pdf_and_refuses_a_bad_out(tmp_path, capsys):
    file, out = tmp_path / "game.toml", tmp_path / "new folder" / "game.pdf"
    file.write_text(written(*RULES[:2], head=HEAD.format(shroomiez=0)), "utf-8")
    assert main(["print", str(file), "--out", str(out), "--paper", "Letter", "--no-backs"]) == 0
    assert len(pypdfium2.PdfDocument(out)) == 5
    assert main(["print", str(file), "--out", str(file)]) == 2
    assert "--out must name a .pdf file" in capsys.readouterr().err


def test_each_drawing_is_rendered_once_and_no_card_stays_in_memory_as_pixels(monkeypatch):
    game = game_of(written(*RULES, head=HEAD.format(shroomiez=1)))
    luck, drawn, render = random.Random(2), Counter(), art.pixels
    monkeypatch.setattr(art, "pixels", lambda svg: drawn.update([svg]) or render(svg))
    monkeypatch.setattr(JpegImageFile, "load", lambda _: pytest.fail("a card was decoded"))
    caches = (shroom_art.figure, shroom_paint.painted)
    before = [cache.cache_info() for cache in caches]
    game_pdf(game, (surprise(luck), surprise(luck)), "a4", False)
    assert set(drawn.values()) == {1}
    assert [cache.cache_info() for cache in caches] == before


def test_the_ready_drawn_cards_are_those_that_the_art_gives_now():
    wanted = bake_cards.wanted()
    assert {path.stem for path in art.BAKED_CARDS.iterdir()} == set(wanted), (
        "python -m scripts.bake_cards"
    )
    svg = next(iter(wanted.values()))
    assert art.pixels(svg).tobytes() == art.pixels(f"{svg}<!-- drawn afresh -->").tobytes()


def test_printing_a_whole_deck_has_resvg_draw_only_the_cover_and_the_gem(monkeypatch):
    drawn, draw = [], resvg_py.svg_to_bytes
    monkeypatch.setattr(resvg_py, "svg_to_bytes", lambda **svg: drawn.append(svg) or draw(**svg))
    monkeypatch.setattr(art, "pixels", inspect.unwrap(art.pixels))  # the window's tests cache it
    art.forget()
    game_pdf(find_game("war"), (), "a4", False)
    assert len(drawn) == 2
