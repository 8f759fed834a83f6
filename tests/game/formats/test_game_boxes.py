"""A game's box that was made by hand is refused cleanly, and never keeps the reader busy."""

import io
import json

import pytest
from PIL import Image, PngImagePlugin

from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.formats.png_text import png_carrying
from game.formats.shroom_files import MOST_WARNINGS, shroom_json
from game.formats.table.game_boxes import CHUNK, MOST_PACKED, read_box
from game.formats.table.games import game_of, games_on_offer
from game.storage.creation_store import CreationStore
from game.workshop.box_lids import lid
from levels.shroomiez import shroomiez

DOT, PIG = Image.new("RGB", (1, 1)), games_on_offer()["pig"]


def contents(game=PIG, packed=()):
    return json.dumps({"version": 1, "game": game, "shroomiez": packed})


def test_a_game_that_no_file_could_hold_is_refused(tmp_path):
    box = read_box(png_carrying(DOT, CHUNK, contents(PIG + "# \ud800\n")))
    creations = CreationStore(tmp_path, lambda notice: None)
    with pytest.raises(BadInputError, match="cannot be saved"):
        creations.add_box(box)
    assert not creations.games


def test_only_the_first_unknown_parts_are_warned_of_and_all_are_kept():
    odd = shroom_json(shroomiez()[0]) | {"parts": ["cap/x", "legs/x"]}
    packed = [odd | {"name": f"Odd {number}"} for number in range(MOST_PACKED)]
    with collected_warnings() as warnings:
        box = read_box(png_carrying(DOT, CHUNK, contents(packed=packed)))
    assert len(warnings) == MOST_WARNINGS
    assert [shroom.parts for shroom in box.shroomiez] == [("cap/x", "legs/x")] * MOST_PACKED


def test_another_programs_text_is_never_unpacked():
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_text("Comment", "a" * 2 * PngImagePlugin.MAX_TEXT_CHUNK, zip=True)
    notes.add_text(CHUNK, contents(), zip=True)
    DOT.save(file, "PNG", pnginfo=notes)
    assert read_box(file.getvalue()).text == PIG


def test_a_lid_shows_no_cards_for_a_game_that_uses_none():
    rules = (
        'goal = "you have at least 3 Gems"\n[[rules]]\nwhen = "turn starts"\ndo = "gain 1 Gem"\n'
    )
    with_a_deck, without = game_of(rules), game_of(f"pieces = {{ copies = 0, stars = 0 }}\n{rules}")
    assert lid(1, with_a_deck, (), 200).image == lid(1, without, (), 200).image
