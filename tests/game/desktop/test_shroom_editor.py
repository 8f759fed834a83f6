"""A Shroom's parts are offered and moved through the editor, and it is played with when done."""

from dataclasses import replace

import pytest
from pyglet.window import mouse

from components.table.shroom_looks import Placement
from game.workshop import inventing
from resources import shroom_paint
from resources.controls import Intent
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Arrows, Finger, Mouse
from tests.game.desktop.screens.walks import FRIENDS, at_table, building
from tests.game.desktop.test_workshop import press

TAIL = (444, 370)  # the cat's, in the paper's pixels


def moving_a_cat(hand):
    building("next", "creature cat", "next", "move")(hand, ())
    return hand.driver.scene.history


def drag(hand, start, *steps):
    driver = hand.driver
    paper = driver.controls["move area"].box
    x, y = (at * paper.w / shroom_paint.SIDE for at in start)
    (driver.touch if isinstance(hand, Finger) else driver.click)(paper.x + x, paper.y + y)
    for across, down in steps:
        spot = driver.window.renderer.to_window(paper.x + x + across, paper.y + y + down)
        driver.event("on_mouse_drag", *spot, 1, 0, mouse.LEFT, 0)
        driver.wait()
    driver.event("on_mouse_release", *spot, mouse.LEFT, 0)


@pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
def test_a_part_is_carried_in_one_change_and_then_sized_turned_and_flipped(driver, kind):
    history = moving_a_cat(hand := kind(driver))
    cat = history.now
    if isinstance(hand, Arrows):
        press(hand, "choose tail", "move area")
        for direction in (Intent.UP, Intent.UP, Intent.UP, Intent.LEFT):
            hand.steer(direction)
        hand.confirm()
    else:
        drag(hand, TAIL, (-30, 10), (-8, -24))
    assert (history.past[-1], history.now.placements) == (cat, (Placement("tail", -2, -6),))
    press(hand, "smaller", "turn right", "flip", "front")
    posed = (Placement("tail", 2, -6, 90, -15, flipped=True, front=True),)
    assert [it.placements for it in driver.app.store.creations.shroomiez.values()] == [posed]
    press(hand, "reset")
    assert history.now == cat
    press(hand, "undo")
    assert history.now.placements == posed


def test_a_tap_that_wobbles_only_chooses_a_part(driver):
    history = moving_a_cat(hand := Finger(driver))
    drag(hand, TAIL, (3, -3))
    press(hand, "bigger")
    assert history.now.placements == (Placement("tail", size=115),)


def test_escape_puts_a_part_down_before_it_leaves(windowless):
    history = moving_a_cat(hand := Arrows(windowless))
    press(hand, "move area")
    windowless.key("LEFT", "ESCAPE")
    assert windowless.screen == "ShroomEditorScene"
    assert history.now.placements == (Placement("cap", -2),)


def test_the_other_half_offers_its_parts_to_a_picture_that_has_been_changed(windowless):
    history = moving_a_cat(hand := Mouse(windowless))
    press(hand, "bigger", "step creature", "creature horse")
    cat = history.now.parts
    assert cat == inventing.creature_named("cat").parts
    press(hand, "offer tail/horse")
    assert set(history.now.parts) ^ set(cat) == {"tail/cat", "tail/horse"}
    press(hand, "wear all")
    assert history.now.parts == inventing.creature_named("horse").parts


def test_a_stroke_that_the_file_has_no_room_for_is_refused(windowless, monkeypatch):
    building("step picture", "paint")(hand := Arrows(windowless), ())
    monkeypatch.setattr(shroom_paint, "LARGEST_IN_ALL", 10)
    press(hand, "easel", "easel", "easel")
    assert windowless.scene.history.now == inventing.first_shroom()
    assert "no room for more paint" in windowless.app.notices.text


@pytest.mark.parametrize("people", [0, 2])
def test_a_finished_shroom_is_celebrated_changed_again_and_played_with(windowless, people):
    hand, app = Mouse(windowless), windowless.app
    if people:
        at_table("war", people)(hand, FRIENDS)
        app.stack.close_all_but_first()
    history = moving_a_cat(hand)
    cat = history.now
    press(hand, "step name", "next")
    assert "Say hello to Sprout!" in windowless.words()
    press(hand, "edit", "step magic", "magic 3", "step name", "next", "play", "start")
    view = app.games.table.session.seat_of(None).view()
    assert [view.cast[it].shroom for it in view.seats[0].team] == [replace(cat, magic=3)]
