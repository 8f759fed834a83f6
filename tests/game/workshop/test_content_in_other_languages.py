"""Creatures, drawings and printed pages follow the language, and what is stored does not."""

import re

import pypdfium2
import pytest

from components.table.games import Board, NamedCounter
from game.formats.table.games import game_of
from game.workshop import inventing, piece_edits
from game.workshop.namesakes import with_free_name
from game.workshop.paper.marks import PAPERS, PageKind, PrintedPicture, PrintedText
from game.workshop.printing import game_pages, pages_pdf
from game.workshop.table_drawings import stat_card_svg
from levels.creatures import creatures
from levels.shroomiez import shroomiez
from levels.table_games import blank_game, game_texts
from resources import lettering
from resources.board_art import board_svg
from resources.board_layout import lay_out
from resources.creature_words import creature_name, half_of
from resources.words import say, speaking


def test_the_creatures_phrases_agree_with_their_file():
    for creature in creatures():
        assert say(f"creature.{creature.name}") == creature.name
        if creature.other_names:
            assert say(f"creature_also.{creature.name}") == ", ".join(creature.other_names)


def test_a_creature_is_typed_and_read_in_the_language_and_stored_in_english():
    english = inventing.first_shroom()
    with speaking("en-xa"):
        new, dog = inventing.first_shroom(), say("creature.dog")
        puppy = say("creature_also.dog").split(",")[0]
        listed, similar = (inventing.with_creature(new, it) for it in (dog.upper(), puppy))
        assert (new.creature, listed.creature, similar.creature) == ("mystery", "dog", puppy)
        assert listed.parts == similar.parts == inventing.with_creature(english, "dog").parts
        assert half_of(listed) == say("table.pick.half", creature=dog)
        assert creature_name(new.creature) == say("shroom.first_creature")
        assert creature_name("yeti") == "yeti"


def test_a_drawing_with_words_is_not_kept_from_another_language():
    game = game_of(game_texts()["shroom-stats"])

    def drawings():
        return board_svg(lay_out(12, 1.5), Board()), stat_card_svg(game, shroomiez()[0], "Speed")

    english = drawings()
    with speaking("en-xa"):
        assert not set(drawings()) & set(english)
        assert drawings()[1] != stat_card_svg(game, shroomiez()[0])
    assert drawings() == english


def test_a_new_game_is_numbered_if_another_reads_the_same():
    with speaking("en-xa"):
        name = say("shipped.blank.name")
        assert game_of(with_free_name(blank_game(), name, [blank_game()])).name == f"{name} 2"


@pytest.mark.parametrize("name", ["Münzen", "energía", "金币"])
def test_a_piece_can_be_named_in_any_language(name):
    text = piece_edits.with_counter(blank_game(), NamedCounter(name))
    box = game_of(piece_edits.with_stat(text, name)).pieces
    assert (box.counters[0].name, box.stats) == (name, (name,))


@pytest.mark.parametrize("name", game_texts())
def test_no_printed_line_is_english_or_leaves_the_page(name):
    with speaking("en-xa"):
        pages = game_pages(game_of(game_texts()[name]), shroomiez(), "a4")
    for line in (it for page in pages for it in page.front if isinstance(it, PrintedText)):
        assert not re.search("[aeiou]", line.text), line.text
        assert 0 < line.x < line.x + lettering.width(line.text) * line.size < PAPERS["a4"][0]


def test_the_pawns_stay_where_they_are_when_their_advice_takes_more_lines():
    def foot():
        pages = game_pages(game_of(game_texts()["snakes-and-ladders"]), (), "a4")
        marks = next(page.front for page in pages if page.kind is PageKind.BOARD)
        return max(it.area.y + it.area.h for it in marks if isinstance(it, PrintedPicture))

    english = foot()
    with speaking("en-xa"):
        assert foot() == pytest.approx(english)


def test_a_pdf_names_its_language_and_holds_chinese_as_text():
    note = "轮到你时，掷骰子，再把点数放进罐子里。" * 6
    game = game_of(blank_game().replace("goal =", f'notes = ["{note}"]\ngoal =', 1))
    with speaking("en-xa"):
        pages = [it for it in game_pages(game, (), "a4") if it.kind is PageKind.RULES]
        pdf = pages_pdf(game.name, pages, "a4", False)
    assert b"/lang (en-xa)" in pdf.lower()
    printed = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert note not in printed
    assert note in "".join(printed.split())
