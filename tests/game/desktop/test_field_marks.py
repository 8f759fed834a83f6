"""Webs, chains, hedges and flags on the field, and the panels beside it, with no window."""

import math
import random
from itertools import combinations

import pytest

from components import events as told
from components.lobby import Person
from components.tiles import STRIDE, column_row, parse_tile, tile, tiles_of
from game.desktop.field.drawing import markers
from game.desktop.field.drawing.danger_map import hedge, hedged_sides
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.field.field_page import FIELD
from game.desktop.field.panels.log import LogPanel
from game.desktop.field.panels.notes import NotesPanel
from game.desktop.field.panels.player_cards import PlayerCards
from game.desktop.figures.threads import slack
from game.desktop.figures.web_shapes import paint_web, shape_of
from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.widget_scene import ui_for
from game.formats.settings import TextSize
from game.rounds.history import RoundHistory
from game.rounds.notes import Note, role_about
from game.rounds.web_layout import number_spot
from levels.diagram import diagram
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS

GRID = TileGrid(FIELD, 9)
BLOCK = "5 | L0 T0\n4 | S0 S0\n d e"


def marks(canvas):
    return [mark for layer in canvas.layers for mark in layer]


def staged(picture):
    view = diagram(picture)
    stage = FieldStage(FIELD, view, (0, 1))
    stage.settle(view, RoundHistory(view).groups(view))
    return stage


def drawn(stage):
    canvas = Canvas()
    stage.draw(canvas, 0)
    return canvas


def painters(canvas):
    return [mark[0][0] for mark in marks(canvas)]


def test_a_web_is_one_shape_with_one_number():
    canvas = drawn(staged(BLOCK))
    assert painters(canvas).count(paint_web) == 1
    assert slack not in painters(canvas)
    assert [label.text for label in canvas.labels] == ["4"]


@pytest.mark.parametrize("colour", range(4))
def test_a_bright_rim_runs_round_a_tight_web_clear_of_its_members(colour):
    (group,) = staged(BLOCK).groups
    web = paint_web(1, shape_of(group.links).links, 80, colour)
    light = web.image.convert("RGBa").split()[:3]
    for degrees in range(0, 360, 5):
        across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        ray = [(40 + far * across, 40 + far * down) for far in range(105)]
        outside = [(x, y) for x, y in ray if max(abs(x - 40), abs(y - 40)) > 66]
        spots = [(round(x - web.left), round(y - web.top)) for x, y in outside]
        assert max(min(band.getpixel(spot) for band in light) for spot in spots) > 220


def test_a_web_s_picture_is_turned_onto_its_members():
    luck = random.Random(1)
    for _ in range(200):
        members = luck.sample([tile(x, y) for x in range(2, 5) for y in range(3, 6)], 3)
        shape = shape_of(tuple(combinations(sorted(members), 2)))
        turn = 1j ** (shape.angle // 90)  # clockwise on a page whose y runs down
        steps = {complex(*spot) * turn for link in shape.links for spot in link}
        found = {shape.first + round(step.real) * STRIDE - round(step.imag) for step in steps}
        assert found == set(members)


def test_a_web_s_number_is_on_the_field_and_beside_a_member():
    for corner in ("a1", "h1", "a8", "h8"):
        for step in (1, STRIDE, STRIDE + 1):
            members = 1 << parse_tile(corner) | 1 << parse_tile(corner) + step
            spot = number_spot(members, 9)
            assert all(0 < along < 8 for along in spot)
            nearest = min(math.dist(spot, column_row(at)) for at in tiles_of(members))
            assert nearest == pytest.approx(math.sqrt(0.5))


def test_a_web_lets_go_of_a_member_that_leaves_and_keeps_the_rest():
    stage = staged(BLOCK)
    stage.mushrooms[parse_tile("e5")].x += GRID.tile
    (web,) = (mark for mark in marks(drawn(stage)) if mark[0][0] is paint_web)
    assert len(web[0][1][0]) == 3


def test_a_loose_chain_hangs_downwards_and_does_not_glow():
    canvas = drawn(staged("5 | L0 . T0 . S0\n c d e f g"))
    threads = [mark for mark in marks(canvas) if mark[0][0] is slack]
    assert len(threads) == 2
    assert all(mark[0][1][2] * math.cos(math.radians(mark[5])) > 0 for mark in threads)
    assert paint_web not in painters(canvas)
    assert not any(mark[8] for mark in marks(canvas))


@pytest.mark.parametrize("size", [5, 7, 9, 13])
@pytest.mark.parametrize(("lift", "stretch"), [(0, 1), (0.55, 1.25)])
def test_a_hat_on_the_top_row_stays_on_the_page(size, lift, stretch):
    grid, at, canvas = TileGrid(FIELD, size), tile(2, size - 1), Canvas()
    sprite = MushroomSprite(at, 0, "trapper", *grid.centre(at), lift=lift, stretch=stretch)
    sprite.draw(canvas, grid.tile, 0, calm=False)
    picture, _, y, _, down, *_ = marks(canvas)[-1]
    cutout = pictures.paint(picture, 1)
    assert y + (cutout.top + cutout.image.getbbox()[1]) * down >= -1


def test_the_hedge_goes_only_between_more_and_less_dangerous_ground():
    c3, d3, e3 = map(parse_tile, ("c3", "d3", "e3"))
    dangers = {c3: True, d3: True, e3: False}
    sides = [hedged_sides(GRID, dangers, at) for at in dangers]
    assert sides == [(0, 180, 270), (0, 90, 180), (0, 90, 180)]


def test_the_hedge_leaves_the_ground_its_own_colour():
    opacity = hedge(1, 100, (0, 90, 180, 270), True).image.getchannel("A")
    assert opacity.crop((28, 28, 80, 80)).getextrema() == (0, 0)
    right = hedge(1, 100, (90,), True).image.getbbox()
    assert right[0] > 70


def test_news_flags_each_tile_once_and_points_along_each_move():
    c3, d4, f6 = map(parse_tile, ("c3", "d4", "f6"))
    canvas = Canvas()
    news = [told.Stepped(1, c3, d4), told.Trapped(d4, 1), told.PatchSet(f6, 0)]
    markers.draw_news(canvas, GRID, news, (0, 1))
    flags = {mark[1:3] for mark in marks(canvas) if mark[0][1][0] == "marker/news"}
    assert flags == {GRID.centre(d4), GRID.centre(f6)}
    assert [round(mark[5]) for mark in marks(canvas) if mark[0][0] is markers.arrow] == [-45]


def test_a_panel_covers_only_the_room_that_its_words_need(windowless):
    def heights(panel):
        canvas = Canvas()
        panel.draw(ui_for(windowless.scene, canvas), Box(0, 0, 248, 500))
        return [mark[0][1][1] for mark in marks(canvas) if mark[0][0] is pictures.plate]

    assert heights(NotesPanel([])) == heights(LogPanel([], [])) == []
    assert 60 < heights(NotesPanel([Note("Moss", "It is soft.")]))[0] < 100
    assert 400 < heights(NotesPanel([Note("Moss", "It is soft.")] * 20))[0] <= 500


def test_a_waiting_gang_s_card_gives_its_best_web(windowless):
    stage, canvas = staged(BLOCK), Canvas()
    seats = [Person("Ann", 0, colour=0), Person("Bo", 1, colour=1)]
    cards = PlayerCards(stage.view, seats, 1, "", groups=stage.groups)
    cards.draw(ui_for(windowless.scene, canvas), Box(0, 0, 248, 500))
    assert [label.text for label in canvas.labels][-2:] == ["Ann", "Web of 4"]


@pytest.mark.parametrize("text_size", TextSize)
def test_the_deploy_menu_says_what_each_role_does(windowless, text_size):
    windowless.app.change(**text_size.switches)
    windowless.party(FRIENDS[:2])
    Mouse(windowless).press_tile(parse_tile("b2"))
    for role in ("leader", "trapper", "stumpling"):
        assert role_about(role) in windowless.words()


def test_the_log_sets_apart_what_happened_since_your_turn(windowless):
    SCREENS["news"][1](Mouse(windowless), FRIENDS)
    fresh, earlier = windowless.words().split("What happened")[1].split("Earlier")
    assert "Otto stepped to e11" in fresh
    assert "deployed a leader on L12" in fresh
    assert "Mara" not in fresh
    assert earlier.split()[0] == "Mara"
