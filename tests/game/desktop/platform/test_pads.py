"""What a pad does to the game: leaning, losing the focus, doubling and going away."""

import pytest

from components.lobby import Pause
from game.desktop.core.devices import Device
from game.desktop.platform.evdev_pads import create_controller
from tests.game.desktop.hands import Mouse
from tests.game.desktop.platform.fake_pads import (
    DUALSENSE,
    HID_PLAYSTATION,
    SERIES_USB,
    STEAM_VIRTUAL,
    XPAD,
    EvdevPad,
)
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import skirmish

PLAYERS = ("Mara", "Ben", "Ola", "Kit")


def plug(driver, model=SERIES_USB, codes=XPAD):
    pad = EvdevPad(model, codes)
    pad.controller = create_controller(pad)
    driver.window.pads.on_connect(pad.controller)
    return pad


def unplug(driver, pad):
    driver.window.pads.on_disconnect(pad.controller)
    driver.wait(0.2)


def nudge(driver, pad):
    pad.hat("up")
    pad.hat("")
    driver.wait(0.2)


def on_the_field(driver):
    """Start an open turn, and return its picker."""
    driver.party(PLAYERS[:2])
    driver.key("UP")
    driver.wait(0.3)
    return driver.scene.board.picker


def test_losing_the_movers_pad_stops_the_clock_and_says_why(driver):
    pad = plug(driver)
    on_the_field(driver)
    session = driver.evening.session
    nudge(driver, pad)
    unplug(driver, pad)
    clock = session.clock()
    driver.wait(2)
    assert (driver.screen, session.lobby.paused) == ("PauseScene", Pause.PAD_LOST)
    assert session.clock() == clock
    assert "The gamepad was disconnected" in driver.words()
    assert driver.app.device is Device.KEYBOARD
    plug(driver).press("A")
    driver.wait(1)
    assert driver.screen == "FieldScene"
    assert session.clock() < clock


@pytest.mark.parametrize("screen", ["table-hand-over", "table-pause"])
def test_losing_the_movers_pad_pauses_a_table_game(driver, screen):
    idle, pad = plug(driver), plug(driver)
    nudge(driver, pad)
    SCREENS[screen][1](Mouse(driver), PLAYERS)
    if driver.screen == "TablePauseScene":
        driver.key("ESCAPE")
    playing = driver.scene
    unplug(driver, idle)
    assert driver.scene is playing
    unplug(driver, pad)
    assert driver.screen == "TablePauseScene"
    assert "The gamepad was disconnected" in driver.words()
    driver.wait(0.7)
    driver.key("ENTER")
    assert driver.scene is playing


def test_losing_an_idle_pad_neither_pauses_nor_lets_go_of_the_movers_stick(driver):
    idle, held, picker = plug(driver), plug(driver), on_the_field(driver)
    nudge(driver, idle)
    held.lean("x", 1)
    idle.lean("x", 0.1)  # a stick that trembles is not in use
    cursor = picker.cursor
    unplug(driver, idle)
    driver.wait(0.4)
    assert driver.screen == "FieldScene"
    assert picker.cursor > cursor


def test_a_pad_that_steam_hides_is_never_opened(driver, monkeypatch):
    monkeypatch.setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES", "0x054c/0x0ce6")
    hidden, virtual = plug(driver, DUALSENSE, HID_PLAYSTATION), plug(driver, STEAM_VIRTUAL)
    assert (hidden.is_open, virtual.is_open) == (False, True)
    screen = driver.screen
    hidden.press("Cross")
    assert driver.screen == screen
    virtual.press("A")
    assert driver.screen != screen


def test_one_pass_that_two_pads_report_counts_once(driver):
    real, virtual = plug(driver), plug(driver, STEAM_VIRTUAL)
    on_the_field(driver)
    before = len(driver.evening.session.round.moves)
    real.press("LB")
    driver.wait(0.01)
    virtual.press("LB")
    driver.wait(0.6)
    assert len(driver.evening.session.round.moves) == before
    real.press("LB")
    assert len(driver.evening.session.round.moves) == before + 1


def test_a_pad_does_nothing_while_the_window_lacks_the_focus(driver):
    pad = plug(driver)
    driver.party(PLAYERS, skirmish())
    driver.event("on_deactivate")
    for label in ("A", "A", "LB", "LB"):
        driver.wait(0.6)
        pad.press(label)
    driver.wait(0.2)
    assert (driver.screen, len(driver.evening.session.round.moves)) == ("PauseScene", 0)


@pytest.mark.parametrize("pushed_before", [True, False])
def test_no_lean_sticks_across_a_loss_of_focus(driver, pushed_before):
    pad = plug(driver)
    focus = driver.app.ready().focus
    pad.lean("y", pushed_before)
    driver.event("on_deactivate")
    pad.lean("y", 1)
    driver.event("on_activate")
    driver.scene.focus = focus
    pad.lean("y", 0.95)
    driver.wait(1)
    assert driver.scene.focus == focus
    pad.lean("y", 0)
    pad.lean("y", 1)
    assert driver.scene.focus != focus


@pytest.mark.parametrize(("level", "push"), [(1, 0.84), (2, 0.72), (3, 0.6), (4, 0.45), (5, 0.3)])
def test_a_more_sensitive_stick_needs_a_lighter_push(driver, level, push):
    pad = plug(driver)
    driver.app.change(stick=level)
    focus = driver.app.ready().focus
    pad.lean("y", push - 0.02)
    assert driver.scene.focus == focus
    pad.lean("y", push + 0.02)
    moved = driver.scene.focus
    assert moved != focus
    for share in (push - 0.1, push + 0.02):  # a tremble is not a second push
        driver.wait(0.1)
        pad.lean("y", share)
    assert driver.scene.focus == moved
