"""The short cuts that make frames quick change no pixel."""

import weakref
from dataclasses import replace

import arcade
import pytest
from PIL import ImageChops

from components.field import Dusk
from components.lobby import BOT_LEVELS, Secrecy
from game.bots.field.levels import LEVELS
from game.desktop.field.animation.preload_art import pictures_for_the_next_ring
from game.desktop.field.drawing import dusk_pictures
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.field_page import FIELD
from game.desktop.menus.title_scene import TitleScene
from game.desktop.render.canvas import Canvas
from game.desktop.render.sprite_batch import SpriteBatch
from game.rounds.history import RoundHistory
from resources import art, lettering
from scripts import bake
from scripts.benchmarks.staging import MOVE, brawl
from tests.evenings import saved_party
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS


def on_screen(window, **how):
    window.paint(window.app.compose(), **how)
    return arcade.get_image().convert("RGB")


def differ(one, other):
    """By more than a sprite's place in the atlas can round."""
    return max(high for _, high in ImageChops.difference(one, other).getextrema()) > 8


def test_the_baked_pictures_are_those_that_the_art_needs_now():
    assert {path.stem for path in art.BAKED.iterdir()} == set(bake.wanted()), (
        "python -m scripts.bake"
    )


def test_the_title_offers_every_bot():
    assert tuple(LEVELS) == BOT_LEVELS


@pytest.mark.parametrize("screen", ["preview", "count-in"])
def test_redrawing_only_what_changed_gives_the_whole_picture(driver, screen):
    driver.app.change(reduced_motion=True)
    SCREENS[screen][1](Mouse(driver), FRIENDS)
    first = on_screen(driver.window, still=True)
    for _ in range(3):
        driver.wait(1)
        patched = on_screen(driver.window, still=True)
    assert differ(first, patched)
    assert not differ(patched, driver.picture())


@pytest.fixture
def frames(driver, monkeypatch):
    """For each frame that is shown, the text that was asked for and the text that was drawn."""
    shown, drawn, draw = [], set(), SpriteBatch.draw

    def draw_batch(batch, marks, *how):
        drawn.update(marks)
        draw(batch, marks, *how)

    def flip():
        asked = {it for layer in driver.window.canvas.layers for it in layer}
        shown.append(({it for it in asked if it[0][0] is lettering.draw}, set(drawn)))
        drawn.clear()

    monkeypatch.setattr(SpriteBatch, "draw", draw_batch)
    monkeypatch.setattr(driver.window, "flip", flip)
    return shown


def test_the_first_frame_has_its_text(driver, frames):
    driver.window.renderer.start_afresh()
    driver.window.draw(0)
    [(asked, drawn)] = frames
    assert len(asked) > 3
    assert asked <= drawn


@pytest.mark.slow
def test_no_label_is_missing_from_any_frame_of_whole_turns(driver, frames):
    SCREENS["preview"][1](Mouse(driver), FRIENDS)
    driver.app.change(secrecy=Secrecy.OPEN)
    driver.app.games.apply_settings()
    driver.evening.session.replace_round(RoundHistory(brawl()))
    driver.wait(1)
    for turn in range(2):
        driver.window.renderer.start_afresh()  # so that every label is new
        driver.evening.play(next(it for it in driver.evening.actions() if turn or str(it) == MOVE))
        driver.advance(0.05)
        assert driver.scene.board.busy
        while driver.scene.board.busy or driver.scene.board.stage.restless:
            driver.advance(0.1)
            driver.window.draw(0.1)
    assert len(frames) > 40
    assert len({mark[0] for asked, _ in frames for mark in asked}) > 60
    assert [asked - drawn for asked, drawn in frames if not asked <= drawn] == []


def test_sprites_that_are_reused_keep_nothing_of_their_last_marks(driver):
    SCREENS["preview"][1](Mouse(driver), FRIENDS)
    on_screen(driver.window)
    driver.key("ENTER", "ENTER")
    for _ in range(4):
        driver.wait(0.15)
        reused = on_screen(driver.window)
    assert not differ(reused, driver.picture())


@pytest.mark.parametrize("still", [False, True])
def test_side_panels_look_the_same_when_their_plates_are_copied(driver, still):
    SCREENS["preview"][1](Mouse(driver), FRIENDS)
    window, underlays = driver.window, set()
    for keys in (("ENTER",), ("ENTER",), ("LEFT", "UP")):
        driver.key(*keys)
        driver.settle()
        if len(keys) > 1:
            on_screen(window, still=still)
            window.renderer.start_afresh()
        copied, canvas = on_screen(window, still=still), window.canvas
        underlays.add(tuple(canvas.underlay))
        canvas.underlay = None  # which leaves it an ordinary layer
        window.paint(canvas)
        assert not differ(copied, arcade.get_image().convert("RGB"))
        on_screen(window, still=still)
    assert len(underlays) > 1


def test_the_next_ring_of_the_dusk_can_be_drawn_ahead():
    def dusk_in(rings):
        view = replace(brawl(), dusk=Dusk(rings=rings, turns_left=2))
        return FieldStage(FIELD, view, range(4))

    ahead, then, stage = Canvas(), Canvas(), dusk_in(1)
    pictures_for_the_next_ring(ahead, dusk_in(0))
    stage.dusk.draw_ground(then, stage.grid, stage.view, 0)
    assert (dusk_pictures.dark, (13, 1, FIELD.w)) in {mark[0] for mark in ahead.layers[0]}
    assert {mark[0] for mark in then.layers[0]} <= {mark[0] for mark in ahead.layers[0]}


def test_a_board_asks_for_the_next_ring_each_time_that_the_dusk_closes_in(windowless):
    SCREENS["preview"][1](Mouse(windowless), FRIENDS)
    board = windowless.scene.board
    for rings in (0, 1):
        board.stage.settle(replace(board.stage.view, dusk=Dusk(rings, turns_left=2)), ())
        dark = (dusk_pictures.dark, (board.stage.grid.size, rings + 1, board.stage.grid.box.w))
        assert dark in list(iter(board.upcoming, None))


def test_a_paused_window_rests_and_a_press_wakes_it(driver, monkeypatch):
    rates, window = [], driver.window
    monkeypatch.setattr(window, "set_update_rate", rates.append)
    monkeypatch.setattr(window, "_preloads", iter(()))
    SCREENS["pause"][1](Mouse(driver), FRIENDS)
    for _ in range(3):
        window.on_update(0.5)
    driver.event("on_key_press", arcade.key.ENTER, 0)
    window.on_update(0.01)
    assert rates[-2:] == [1 / 20, 1 / 60]


def test_a_closed_screen_is_freed_as_the_next_begins(driver, monkeypatch):
    window, app = driver.window, driver.app
    monkeypatch.setattr(window, "_preloads", iter(()))  # one of them freezes every object
    app.stack.go(TitleScene(app))
    app.compose()  # the scene and its controls now hold each other
    window.on_update(0.01)
    closed = weakref.ref(app.stack.top)
    app.stack.go(TitleScene(app))
    window.on_update(0.01)
    assert closed() is None


def test_an_error_that_spoils_the_evening_leaves_its_last_save(driver):
    driver.party(FRIENDS[:2])
    saved = saved_party(driver.app.store)
    driver.evening.session.round.moves.append("nonsense")
    driver.app.games.rescue()
    assert saved_party(driver.app.store) == saved
