"""A Shroom's parts are placed, its paint stays with them, and both are stored and shown whole."""

import io
import json
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from components.table.shroom_looks import PartPaint, Placement
from components.table.views import ShroomView
from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.desktop.render import pictures
from game.formats import shroom_files
from game.formats.shroom_files import open_shroom, read_shroom, shroom_json
from game.formats.table.replays import TableReplay
from game.phones.screens.drawings import Drawings
from game.phones.screens.table.pictures import shroom_picture
from game.workshop import inventing, painting, part_painting, placing
from game.workshop.card_pictures import FIGURE_SCALE, shroom_card
from levels.creatures import creatures
from levels.shroomiez import shroomiez
from resources import art, paint_pixels, shroom_art, shroom_layers, shroom_paint
from resources.shroom_paint import PALETTE, ZOOM

SAMPLES = Path(__file__).parents[2] / "samples"
PLAIN = inventing.toggled(inventing.first_shroom(), "tail/bushy")
BLUE, PURPLE = 13, 14
# These are in the paint's pixels.
TUMMY, EYE, CAP, TAIL, OTHER_SIDE, SKY = (
    (256, 400),
    (302, 292),
    (310, 130),
    (440, 380),
    (72, 380),
    (450, 40),
)


def seen(shroom):
    """Draw a Shroom as the screen does, on the paint's square."""
    figure = (shroom.parts, shroom.skin, 0, "", shroom.paint, 100)
    cutout = pictures.shroom(ZOOM, *figure, shroom.placements, shroom.part_paint)
    return np.asarray(shroom_paint.on_square(cutout).convert("RGBa"), dtype=int)


def where(shroom, colour):
    return np.abs(seen(shroom) - [*bytes.fromhex(PALETTE[colour][1:]), 255]).sum(axis=2) < 12


def at(pixels, *points):
    return [pixels[y, x] for x, y in points]


def dab(shroom, point, colour=BLUE):
    return part_painting.stroke(shroom, [point], colour, 16)


@pytest.mark.parametrize(
    ("change", "lands"),
    [
        (lambda it: placing.moved(it, "tail", (-8, -40)), (432, 340)),
        (lambda it: placing.flipped(it, "tail"), OTHER_SIDE),
        # The tail's joint is at (312, 408), and the dab is (128, -28) from there.
        (lambda it: replace(it, placements=(Placement("tail", size=90),)), (427, 383)),
        (lambda it: placing.turned(it, "tail", -30), (409, 320)),
    ],
)
def test_paint_goes_where_its_part_goes(change, lands):
    changed = change(dab(PLAIN, TAIL))
    rows, columns = where(changed, BLUE).nonzero()
    assert (columns.mean(), rows.mean()) == pytest.approx(lands, abs=2)


def test_paint_lands_under_the_brush_on_a_part_that_is_placed_and_the_eraser_finds_it():
    posed = placing.turned(placing.flipped(PLAIN, "tail"), "tail", 15)
    painted = dab(posed, OTHER_SIDE)
    assert [it.part for it in painted.part_paint] == ["tail/bushy"]
    assert at(where(painted, BLUE), OTHER_SIDE, TAIL) == [True, False]
    assert part_painting.stroke(painted, [OTHER_SIDE], painting.ERASER, 38) == posed


def test_a_line_that_runs_off_a_part_goes_with_it_and_paint_on_the_paper_stays():
    drawn = dab(part_painting.stroke(PLAIN, [CAP, (310, 40)], BLUE, 16), SKY)
    assert [it.part for it in drawn.part_paint] == ["cap/dome", "paper"]
    moved = where(placing.moved(drawn, "cap", (-40, 0)), BLUE)
    assert at(moved, (310, 40), (270, 40), SKY) == [False, True, True]


def test_a_fill_covers_its_part_under_the_others_and_stays_inside_another_body():
    blue = part_painting.fill(PLAIN, TUMMY, BLUE)
    assert at(where(blue, BLUE), TUMMY, (256, 250), EYE, TAIL) == [True, True, False, False]
    assert at(where(inventing.toggled(blue, "eyes/bright"), BLUE), EYE) == [True]
    for body in ("body/slim", "body/chubby"):
        other = replace(blue, parts=(body,))
        filled, shape = where(other, BLUE), seen(part_painting.wiped(other))[..., 3] > 0
        assert not (filled & ~shape).any()
        assert filled.sum() > 0.72 * shape.sum()  # the rest is its outline and its smile


def test_paint_leaves_with_its_part_and_comes_back_unspoilt():
    painted = dab(PLAIN, TAIL)
    bare = inventing.toggled(painted, "tail/bushy")
    assert not where(bare, BLUE).any()
    other = inventing.toggled(bare, "tail/fish")
    assert where(other, BLUE).any()
    assert inventing.toggled(other, "tail/bushy") == painted


def test_a_background_lies_behind_every_part_and_has_no_hole():
    filled = part_painting.fill(PLAIN, SKY, PURPLE)
    assert at(where(filled, PURPLE), SKY, TAIL) == [True, False]
    assert at(where(placing.flipped(filled, "tail"), PURPLE), TAIL, OTHER_SIDE) == [True, False]


def test_parts_go_on_top_of_a_drawing_that_was_begun_from_blank():
    drawn = part_painting.stroke(replace(PLAIN, parts=()), [EYE], BLUE, 80)
    with_eyes = inventing.toggled(drawn, "eyes/bright")
    assert at(where(with_eyes, BLUE), EYE, (EYE[0], EYE[1] + 30)) == [False, True]


def test_flat_paint_looks_the_same_once_attached_and_then_follows():
    old = painting.stroke(painting.fill(PLAIN, TUMMY, BLUE), [TAIL], PURPLE, 16)
    for shroom in (old, open_shroom(SAMPLES / "shroom-1.json")):
        assert shroom.paint and not shroom.part_paint
        attached = part_painting.attached(shroom)
        assert not attached.paint
        differs = np.abs(seen(attached) - seen(shroom)).max(axis=2) > 2
        assert not differs[paint_pixels.unpacked(shroom.paint) > 0].any()
        assert differs.sum() < 60  # an outline is smoothed a little differently in its own layer
    assert at(where(placing.flipped(old, "tail"), PURPLE), TAIL, OTHER_SIDE) == [False, True]


def test_a_press_takes_the_top_part_or_a_near_one_or_the_chosen_one_if_hidden():
    points = (EYE, TUMMY, TAIL, SKY, (256, 80))
    found = [placing.place_at(PLAIN, point, "body") for point in points]
    assert found == ["eyes", "body", "tail", None, "cap"]
    hidden = replace(PLAIN, placements=(Placement("tail", x=-22, y=-10, size=40),))
    assert [placing.place_at(hidden, (275, 358), it) for it in ("tail", "cap")] == ["tail", "body"]
    assert placing.place_at(placing.with_front_toggled(hidden, "tail"), (275, 358), "") == "tail"


def test_changes_that_cancel_out_leave_no_placement():
    there = placing.resized(placing.turned(PLAIN, "cap", 15), "cap", bigger=True)
    assert there.placements == (Placement("cap", size=115, turn=15),)
    assert placing.resized(placing.turned(there, "cap", 345), "cap", bigger=False) == PLAIN
    assert placing.flipped(placing.flipped(there, "cap"), "cap") == there
    assert placing.put_back(there, "cap") == placing.all_put_back(there) == PLAIN


def test_a_shroom_stays_in_its_frame_however_its_parts_are_placed():
    luck = random.Random(3)
    for _ in range(12):
        shroom = inventing.surprise(luck)
        placements = tuple(
            Placement(it.place, *luck.choices(range(-120, 121), k=2), luck.randint(30, 250), 45)
            for it in luck.sample(placing.movable(shroom), 3)
        )
        look = shroom_layers.look_of(replace(shroom, placements=placements))
        cutout = shroom_layers.draw(look, 1)
        left, top, right, bottom = np.add(cutout.image.getbbox(), (cutout.left, cutout.top) * 2)
        assert left >= -63 and right <= 63 and top >= -73 and bottom <= 51


def test_cards_and_phones_show_placements_and_paint():
    shroom = placing.flipped(part_painting.stroke(PLAIN, [TAIL], BLUE, 38), "tail")
    x, y = (OTHER_SIDE[0] / ZOOM - 64) * FIGURE_SCALE, (OTHER_SIDE[1] / ZOOM - 76) * FIGURE_SCALE
    on_card = shroom_card(shroom, 2).getpixel((round(100 + 2 * x), round(112 + 2 * y)))
    assert on_card[:3] == pytest.approx(tuple(bytes.fromhex(PALETTE[BLUE][1:])), abs=8)

    drawings = Drawings()
    picture = shroom_picture(ShroomView(shroom, 0, ()), drawings)
    files = drawings.unsent()
    tail, paint, rest = (files[it.path] for it in picture if it.path in files)
    assert art.rasterise(tail.decode(), 1).left == -62
    assert art.rasterise(rest.decode(), 1).left == -42
    assert Image.open(io.BytesIO(paint)).getpixel(OTHER_SIDE) == (62, 139, 255, 255)


def test_every_creature_is_whole_and_only_the_first_24_are_dealt():
    names = [it.name for it in creatures()]
    assert (names[:3], len(names), len(shroomiez())) == (["cat", "dog", "horse"], 34, 24)
    for creature in creatures():
        assert all(map(shroom_art.is_known, creature.parts)) and creature.skin in shroom_art.SKINS
        assert sum(map(shroom_art.has_mouth, creature.parts)) <= 1


def test_a_creature_brings_its_looks_unless_the_picture_has_been_changed():
    puppy = inventing.with_creature(inventing.first_shroom(), "Puppy")
    assert (puppy.creature, puppy.parts) == ("Puppy", inventing.creature_named("dog").parts)
    assert "tail/cat" in inventing.with_creature(puppy, "cat").parts
    for own in (placing.flipped(puppy, "tail"), dab(puppy, TUMMY)):
        assert inventing.with_creature(own, "Cat") == replace(own, creature="cat")


def test_the_samples_of_version_2_open_and_go_into_a_replay():
    shroom = open_shroom(SAMPLES / "shroom-2.json")
    assert shroom == open_shroom(SAMPLES / "shroom-card-2.png")
    assert Placement("cap", 5, -5, turn=30) in shroom.placements
    assert at(where(shroom, 6), OTHER_SIDE) == [True]
    replay = TableReplay.read(json.loads((SAMPLES / "table-replay-3.json").read_bytes()))
    replay = replace(replay, teams=((shroom,), *replay.teams[1:]))
    assert TableReplay.read(json.loads(json.dumps(replay.as_json()))).teams[0] == (shroom,)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"placements": {}}, '"placements" in the Shroom must be a list'),
        ({"placements": [{"x": 1}]}, 'item 1 of "placements" in the Shroom has no "part"'),
        ({"placements": [{"part": "cap", "size": 0}]}, '"size" in item 1 .* from 30 to 250, not 0'),
        ({"placements": [{"part": "cap", "x": 1.5}]}, '"x" in item 1 .* whole number'),
        ({"placements": [{"part": "cap", "flipped": "yes"}]}, "true or false"),
        ({"placements": [{"part": "cap"}, {"part": "Cap/dome"}]}, '"cap" more than once'),
        ({"part_paint": [{"part": "cap/dome", "paint": "AAAA"}]}, '"cap/dome" .* not a PNG'),
    ],
)
def test_a_bad_placement_or_paint_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadInputError, match=cause):
        read_shroom(shroom_json(PLAIN) | change)


def test_an_unknown_part_is_kept_with_a_warning():
    with collected_warnings() as warnings:
        shroom = read_shroom(shroom_json(PLAIN) | {"placements": [{"part": "tial", "x": 9}]})
    assert shroom.placements == (Placement("tial", 9),)
    assert [it.endswith('The nearest is "tail"') for it in warnings] == [True]
    assert np.abs(seen(shroom) - seen(PLAIN)).max() == 0


def test_the_most_paint_and_placements_fit_the_file_and_more_is_refused():
    noise = paint_pixels.packed(np.random.default_rng(0).integers(16, size=(512, 512)))
    with pytest.raises(BadInputError, match="170,000 bytes of paint"):
        read_shroom(shroom_json(replace(PLAIN, paint=noise, part_paint=(PartPaint("cap", noise),))))
    names, most = ["x" * 30] * shroom_files.MOST_PLACES, shroom_paint.LARGEST_IN_ALL
    fullest = replace(
        PLAIN,
        placements=tuple(Placement(name, -120, -120, 250, -165) for name in names),
        part_paint=tuple(PartPaint(name, bytes(most // len(names))) for name in names),
    )
    assert len(json.dumps(shroom_json(fullest))) < shroom_files.LARGEST_FILE
