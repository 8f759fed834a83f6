"""Containers place their children from their content, with no window."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.desktop.core.devices import Device
from game.desktop.dialogs.pick_list_scene import PickListScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.cut_button import CutButton
from game.desktop.ui.panels import dialog
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Align, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph
from game.desktop.ui.widget import Ui, Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.desktop.workshop.game.editor_scene import GameEditorScene
from levels.table_games import game_texts
from resources.controls import Intent
from tests.game.desktop.hands import Mouse

UI = Ui(Canvas(), lambda name, control: False, "", True, 0, False, Device.MOUSE, {}, {})
ROOM = Box(100, 50, 600, 300)


class Block(Widget):
    def __init__(self, wide=40, tall=20):
        self.wide, self.tall, self.box = wide, tall, None

    def width(self, ui):
        return self.wide

    def height(self, ui, width):
        return self.tall

    def draw(self, ui, box):
        self.box = box


def test_a_row_shares_out_what_is_left():
    a, b, c = Block(100), Block(), Block()
    Row(a, None, Expand(b), Expand(c, 3), gap=10).draw(UI, ROOM)
    assert [a.box, b.box, c.box] == [(100, 50, 100, 300), (210, 50, 120, 300), (340, 50, 360, 300)]


def test_a_column_that_is_short_of_room_spares_what_is_sized():
    a, b, c = Block(tall=200), Block(), Block(tall=200)
    Column(a, Sized(b, height=100), c, gap=0).draw(UI, ROOM)
    assert [block.box.h for block in (a, b, c)] == [100, 100, 100]


def test_a_grid_a_margin_and_an_alignment():
    blocks = [Block() for _ in range(5)]
    Align(Margin(Grid(blocks, 3, gap=10), 5, top=0), x=1, y=0).draw(UI, ROOM)
    assert (blocks[0].box, blocks[4].box) == ((555, 50, 40, 20), (605, 80, 40, 20))


def test_a_dialog_grows_with_its_words():
    heights = [dialog("", Paragraph("spore " * count)).height(UI, 1280) for count in (1, 40, 80)]
    assert heights[0] < heights[1] < heights[2]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 3)), max_size=8), st.floats(0, 1))
def test_children_of_a_row_stay_inside_it_and_never_overlap(wishes, align):
    blocks = [Block(wide) for wide, _ in wishes]
    children = [Expand(it, share) for it, (_, share) in zip(blocks, wishes, strict=True)]
    Row(*children, gap=8, align=align).draw(UI, ROOM)
    edges = [ROOM.x, *(x for it in blocks for x in (it.box.x, it.box.right)), ROOM.right + 1]
    assert edges == sorted(edges)


class LongList(WidgetScene):
    def __init__(self, app):
        super().__init__(app)
        self.position, self.pressed, self.rows_shown = ScrollPosition(), [], 4

    def layout(self):
        def item(number):
            return Button(f"item {number}", str(number), lambda: self.pressed.append(number))

        rows = ScrollList(self.position, 41, item, columns=2, rows_shown=self.rows_shown)
        return dialog("", Column(rows, Button("after", "", lambda: None)))


@pytest.fixture
def long_list(windowless):
    windowless.app.stack.push(LongList(windowless.app))
    windowless.wait(0.5)
    return windowless


def items(driver):
    return [int(name[5:]) for name in driver.controls if name.startswith("item")]


def test_the_arrows_pass_through_every_row_of_a_list_and_out_of_it(long_list):
    assert items(long_list) == list(range(8))
    for _ in range(21):
        long_list.key("ENTER", "DOWN")
    assert (long_list.scene.pressed, long_list.scene.focus) == (list(range(0, 41, 2)), "after")
    long_list.key(*["UP"] * 30)
    assert items(long_list)[0] == 0


def test_a_list_scrolls_by_its_buttons_and_the_wheel_and_stops_at_its_ends(long_list):
    Mouse(long_list).press("scroll up")
    Mouse(long_list).press("scroll down")
    assert items(long_list) == list(range(8, 16))
    long_list.inputs.wheel(1)
    assert items(long_list)[0] == 6
    for _ in range(30):
        long_list.scene.wheel(Intent.DOWN)
    assert items(long_list) == list(range(34, 41))


def test_the_wheel_leaves_the_focus_in_a_list_that_is_under_tabs(windowless):
    options = [(f"a long long long long long option {number}", print) for number in range(40)]
    scene = PickListScene(windowless.app, "", {"one": options, "two": options[:1]})
    windowless.app.stack.push(scene)
    scene.focus = "pick 1"
    windowless.inputs.wheel(-1)
    picks = [name for name in windowless.controls if name.startswith("pick")]
    assert picks[0] != "pick 0"
    assert scene.focus == picks[1]


def test_the_wheel_leaves_the_focus_among_the_rules_of_the_game_editor(windowless):
    app = windowless.app
    key = app.store.creations.keep_game(None, game_texts()["elimination"])
    app.stack.push(GameEditorScene(app, key))
    Mouse(windowless).press("rules")
    windowless.scene.focus = "rule 0"
    windowless.inputs.wheel(-1)
    assert "rule 0" not in windowless.controls
    assert windowless.scene.focus == "rule 1"


@pytest.mark.parametrize(("rows", "focus"), [(-1, "item 23"), (-9, "item 9"), (9, "item 35")])
def test_a_focus_that_scrolls_away_moves_to_the_nearest_row(long_list, rows, focus):
    scene = long_list.scene
    scene.position.first, scene.focus = 10, "item 23"
    assert items(long_list) == list(range(20, 28))
    scene.position.scroll(rows)
    long_list.app.compose()
    assert scene.focus == focus


def test_the_arrows_skip_nothing_in_a_list_that_shows_one_row(long_list):
    long_list.scene.rows_shown = 1
    long_list.key("ENTER", "DOWN", "ENTER", "DOWN", "ENTER")
    assert long_list.scene.pressed == [0, 2, 4]


def test_fractions_of_a_notch_add_up(long_list):
    def top_row_after(*turns):
        for notches in turns:
            long_list.inputs.wheel(notches)
        return long_list.scene.position.first

    assert top_row_after(*[-0.1] * 9) == 0
    assert top_row_after(-0.1) == 1
    assert top_row_after(-2.5) == 3
    assert top_row_after(1) == 2  # turning back forgets the half


def test_a_cut_button_keeps_its_whole_label_for_a_wider_box():
    label, canvas = "a label that is far too long for a narrow box", Canvas()
    button, ui = CutButton("name", label, print), replace(UI, canvas=canvas)
    button.draw(ui, ROOM._replace(w=120))
    button.draw(ui, ROOM)
    narrow, wide = (it.text for it in canvas.labels)
    assert narrow.endswith("…")
    assert wide == label


def test_a_scroll_bar_is_tapped_and_dragged(long_list):
    long_list.app.compose()
    scene, bar = long_list.scene, long_list.scene.position.bar
    long_list.click(bar.cx, bar.bottom - 1)
    assert items(long_list)[-1] == 40
    scene.drag(0, bar.cy)
    assert 20 in items(long_list)
    scene.release()
    scene.drag(0, bar.y)
    assert (20 in items(long_list), scene.pressed) == (True, [])
