"""The pictures, cards and boards that depend on a game are drawn whole, and tell things apart."""

import math
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from components.table.games import Board, OwnCard
from components.table.pieces import COLOURS, Card
from game.desktop.figures.boards import BoardFigure
from game.desktop.render.boxes import Box
from game.formats.table.game_warnings import game_warnings
from game.formats.table.games import find_game, game_of, games_on_offer
from game.workshop.table_drawings import card_svgs, own_card_svg, picture_svg, stat_card_svg
from levels.shroomiez import shroomiez
from resources import art, lettering, shroom_paint
from resources.board_art import PAWN_COLOURS, board_svg
from resources.board_layout import jump_path, lay_out
from resources.picture_library import PICTURES, picture_title, shroom_picture
from resources.svg_parts import drawing
from resources.text_outlines import text_svg


def with_pieces(name, **changes):
    game = find_game(name)
    return replace(game, pieces=replace(game.pieces, **changes))


def test_every_picture_is_different_and_has_a_title_and_fills_its_square():
    assert len({picture_svg(name) for name in PICTURES}) == len(PICTURES)
    assert len(set(map(picture_title, PICTURES))) == len(PICTURES)
    for name in PICTURES:
        left, top, right, bottom = art.rasterise(picture_svg(name), 0.2).image.getbbox()
        assert max(right - left, bottom - top) >= 15, name
    files = {path.stem.replace("-", " ") for path in (art.FOLDER / "picture").glob("*.svg")}
    assert files <= set(PICTURES)


def test_no_two_games_that_ship_have_the_same_cover():
    covers = [game.cover for game in map(game_of, games_on_offer().values()) if game.cover]
    assert len(set(covers)) == len(covers) >= 8
    assert set(covers) <= set(PICTURES)


def test_a_home_made_shroom_is_a_picture_with_its_paint():
    paint = shroom_paint.sheet(b"")
    paint.paste(shroom_paint.PALETTE.index("#3e8bff"), (0, 0, 512, 512))
    mine = replace(shroomiez()[0], name="Pig", paint=shroom_paint.packed(paint))
    picture = art.rasterise(picture_svg(shroom_picture(mine), [mine]), 0.4).image
    assert picture.getpixel((20, 20)) == (0x3E, 0x8B, 0xFF, 255)
    assert picture_svg("Pig", [mine]) == picture_svg("pig")
    assert picture_svg(shroom_picture(mine)) == picture_svg("toadstool")
    assert picture_svg("hootcap") == picture_svg("shroom:Hootcap") != picture_svg("toadstool")


def test_an_unknown_picture_is_a_toadstool_and_a_warning_that_names_the_nearest():
    cards = (OwnCard("Zap", picture="Hootcup"), OwnCard("Me", picture="shroom:Bob"), OwnCard("X"))
    game = replace(with_pieces("crazy-eights", own_cards=cards), cover="unicron")
    cover, card = game_warnings(game)
    assert '"unicron"' in cover
    assert 'mean "unicorn"' in cover
    assert "Zap" in card
    assert 'mean "Hootcap"' in card
    assert picture_svg("unicron") == picture_svg("toadstool")
    assert not list(game_warnings(replace(find_game("pig"), cover="Twenty-One")))


@pytest.mark.parametrize("text", ["Wg8&", "Éñü", "Ж", "猫", "\U0010fffd"])
def test_outlines_cover_what_the_font_draws(text):
    ours = art.rasterise(drawing(400, 120, text_svg(text, 0, 0, 60, "#fff", align=0)), 1)
    theirs = lettering.draw(1, text, 60, 1)
    sheet = Image.new("RGBA", ours.image.size)
    sheet.paste(theirs.image, (theirs.left - ours.left, theirs.top - ours.top))
    a, b = (np.asarray(image)[..., 3] > 127 for image in (ours.image, sheet))
    assert (a & b).sum() > 0.95 * b.sum()
    assert a.sum() < 1.7 * b.sum()  # ours are drawn a little bolder


def test_a_players_words_never_become_markup():
    text = '<a href="x">&'
    game = with_pieces("shroom-stats", stats=(text,))
    for svg in (
        own_card_svg(OwnCard(text, words=text, picture=text), "red"),
        own_card_svg(OwnCard(text), ""),
        stat_card_svg(game, replace(shroomiez()[0], name=text), text),
    ):
        ElementTree.fromstring(svg)
        assert '"x"' not in svg


def test_a_home_made_card_shows_its_colour_with_a_mark_and_shows_that_it_is_wild():
    own = OwnCard("Skip", picture="skip")
    marks = [colours.mark for colours in PAWN_COLOURS]
    assert len(set(marks)) == 6
    for colour, mark in zip(COLOURS, marks, strict=False):
        assert [it for it in marks if it in own_card_svg(own, colour)] == [mark]
    assert all(mark in own_card_svg(replace(own, wild=True), "") for mark in marks[:4])


def test_only_a_card_whose_value_has_changed_gets_a_badge():
    game = find_game("twenty-one")
    cards = (Card("A", "red"), Card("D", "red"), Card("5", "red"), None)
    assert [len(card_svgs(game, card)) for card in cards] == [2, 2, 1, 1]
    assert len(card_svgs(find_game("war"), cards[0])) == 1


@pytest.mark.parametrize("aspect", [0.5, 1, 1.6, 5])
def test_every_track_winds_through_neighbouring_spaces_inside_its_board(aspect):
    for spaces in range(2, 121):
        layout = lay_out(spaces, aspect)
        cells = [layout.cell(space) for space in range(spaces + 1)]
        assert len(set(cells)) == spaces + 1
        assert all(math.dist(*cells[n : n + 2]) == 1 for n in range(spaces))
        for x, y in map(layout.centre, range(spaces + 1)):
            assert abs(x) + layout.space_width / 2 < layout.width / 2
            assert abs(y) + 50 < layout.height / 2
    ElementTree.fromstring(board_svg(lay_out(2, aspect), Board(jumps=((1, 2),))))


@pytest.mark.parametrize("aspect", [0.75, 1, 1.4])
def test_snakes_and_ladders_has_rows_of_ten_and_its_jumps_stay_on_the_board(aspect):
    layout, board = lay_out(100, aspect), find_game("snakes-and-ladders").pieces.board
    assert layout.columns == 10
    for start, end in board.jumps:
        spaces = [layout.space_at(*point) for point in jump_path(layout, board, start, end)]
        assert (spaces[0], spaces[-1]) == (start, end)
        assert all(spaces)


def test_a_board_on_the_page_fits_its_box_and_knows_which_space_is_pointed_at():
    room = Box(100, 50, 700, 400)
    board = BoardFigure(30, Board(jumps=((27, 8),)), room)
    assert board.box.kept_in(room) == pytest.approx(board.box)
    for space in range(31):
        assert board.space_at(*board.spot(space)[:2]) == space
        pawns = {board.pawn_spot(space, place, 6)[:2] for place in range(6)}
        assert [board.space_at(*pawn) for pawn in pawns] == [space] * 6
    assert board.space_at(0, 0) is None
    assert [board.space_at(*board.path(27, 8)[end][:2]) for end in (0, -1)] == [27, 8]
