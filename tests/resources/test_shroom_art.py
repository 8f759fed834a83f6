import tomllib
from collections import Counter
from dataclasses import astuple
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from resources import art
from resources.palette import GANG_COLOURS
from resources.shroom_art import DEFAULT_SKIN, MOODS, SKINS, SLOTS, figure, parts

FILE = Path(__file__).parents[2] / "levels" / "shroomiez.toml"
CAST = tomllib.loads(FILE.read_text("utf-8"))["shroomiez"]
EVERY_PART = [name for slot in SLOTS for name in parts(slot)]
PLAIN = ("body/round", "cap/dome", "eyes/bright", "legs/feet")
ZOOM = 0.5


def pixels(names, skin="fern", colour=0, mood=""):
    cutout = figure(ZOOM, tuple(names), skin, colour, mood)
    frame = Image.new("RGBA", (64, 64))
    frame.alpha_composite(cutout.image, (32 + cutout.left, 37 + cutout.top))
    return np.asarray(frame)


def same(one, other):
    return np.array_equal(one, other)


@pytest.mark.parametrize("slot", SLOTS)
def test_a_slot_offers_five_or_more_parts_in_order(slot):
    assert len(parts(slot)) >= 5
    assert list(parts(slot)) == sorted(parts(slot))


def test_the_cast_has_one_shroom_for_each_colour_and_number():
    wanted = list(product([livery.name for livery in GANG_COLOURS], range(1, 7)))
    assert [(shroom["colour"], shroom["magic"]) for shroom in CAST] == wanted
    assert list(Counter(shroom["symbol"] for shroom in CAST).values()) == [6] * 4
    assert list(Counter(shroom["sign"] for shroom in CAST).values()) == [2] * 12
    assert len({shroom["name"] for shroom in CAST if len(shroom["name"]) <= 9}) == 24
    assert {"robot", "dragon", "dinosaur"} <= {shroom["creature"] for shroom in CAST}


def test_the_cast_is_made_of_parts_and_skins_that_exist():
    for shroom in CAST:
        assert set(shroom["parts"]) <= set(EVERY_PART), shroom["name"]
        assert {"body", "cap", "eyes"} <= {name.split("/")[0] for name in shroom["parts"]}
        assert shroom["skin"] in SKINS


def test_every_part_draws_within_bounds():
    for name in EVERY_PART:
        cutout = figure(ZOOM, (name,), DEFAULT_SKIN, 0)
        assert cutout.image.getchannel("A").getextrema()[1] > 200, name
        assert -62 * ZOOM <= cutout.left <= 62 * ZOOM - cutout.image.width, name
        assert -72 * ZOOM <= cutout.top <= 50 * ZOOM - cutout.image.height, name


def test_every_cap_bears_its_teams_mark():
    for name in parts("cap"):
        drawing = art.source(f"shroom/{name}", 1)
        assert GANG_COLOURS[1].mark in drawing and 'href="#mark"' in drawing, name


def test_every_skin_and_colour_looks_different():
    looks = [pixels(PLAIN, skin) for skin in SKINS]
    looks += [pixels(PLAIN, colour=colour) for colour in (1, 2, 3)]
    assert len({look.tobytes() for look in looks}) == len(looks)


def test_a_skin_swap_cannot_catch_a_team_colour():
    shades = set(astuple(SKINS[DEFAULT_SKIN]))
    assert len(shades) == 5
    assert not any(shades & set(astuple(livery)) for livery in GANG_COLOURS)


def test_every_mood_changes_every_pair_of_eyes():
    for name in parts("eyes"):
        assert len({pixels([name], mood=mood).tobytes() for mood in ("", *MOODS)}) == 4, name


def test_a_dizzy_shroom_loses_its_grin_but_not_its_beak():
    dizzy = pixels(PLAIN, mood="dizzy")
    assert same(pixels([*PLAIN, "accessories/toothy-grin"], mood="dizzy"), dizzy)
    assert not same(pixels([*PLAIN, "accessories/beak"], mood="dizzy"), dizzy)


def test_the_order_of_parts_does_not_matter():
    names = CAST[0]["parts"]
    assert same(pixels(names), pixels(names[::-1]))


def test_a_part_can_ask_to_go_behind():
    bare, eared = pixels(PLAIN), pixels([*PLAIN, "accessories/elephant-ears"])
    solid = bare[..., 3] == 255
    assert np.abs(bare[solid].astype(int) - eared[solid]).max() < 16
    assert not same(bare, eared)


def test_what_is_unknown_is_passed_over():
    strays = ("tail/none", "mood/happy", "body/../cap/cone", "")
    assert same(pixels([*PLAIN, *strays]), pixels(PLAIN))
    assert same(pixels(PLAIN, skin="tartan"), pixels(PLAIN, skin=DEFAULT_SKIN))
    assert same(pixels(PLAIN, mood="sulky"), pixels(PLAIN))
    assert not pixels(strays).any()
    assert parts("mood") == ()


def test_no_two_of_the_cast_share_a_silhouette():
    shapes = {shroom["name"]: pixels(shroom["parts"])[..., 3] > 127 for shroom in CAST}
    for (one, first), (other, second) in combinations(shapes.items(), 2):
        assert (first & second).sum() / (first | second).sum() < 0.9, (one, other)
