"""The short cuts that make frames quick change no pixel."""

import arcade
import pytest
from PIL import ImageChops

from components.lobby import BOT_LEVELS
from game.bots.field.levels import LEVELS
from resources import art
from scripts import bake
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


def test_hurried_frames_catch_up_on_their_text_and_leave_nothing_behind(driver):
    driver.app.change(reduced_motion=True)
    SCREENS["preview"][1](Mouse(driver), FRIENDS)
    on_screen(driver.window)
    driver.key("ENTER", "ENTER")
    driver.wait(3)
    for _ in driver.app.compose().labels:  # at the least, one a frame
        driver.window.draw(0)
    assert not differ(on_screen(driver.window, hurried=True), driver.picture())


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


def test_an_error_that_spoils_the_evening_leaves_its_last_save(driver):
    driver.party(FRIENDS[:2])
    saved = saved_party(driver.app.store)
    driver.evening.session.round.moves.append("nonsense")
    driver.app.games.rescue()
    assert saved_party(driver.app.store) == saved
