"""Keys, pads and pointers in the real window, pressed sensibly and at random."""

import random

import pytest
from pyglet.window import key

from components.lobby import Secrecy
from resources.controls import PAD_BUTTONS, Intent
from tests.fields import melee
from tests.game.desktop.driver import FakePad, Pad
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.platform.test_pad_glyphs import marks
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS, skirmish


@pytest.mark.parametrize("key_first", [False, True])
def test_a_press_that_arrives_as_a_key_and_a_button_acts_once(driver, key_first):
    Mouse(driver).reach("play")
    pad = Pad(driver).pad
    presses = [lambda: pad.press("a"), lambda: driver.event("on_key_press", key.ENTER, 0)]
    for press in presses[:: -1 if key_first else 1]:
        press()
    driver.wait()
    assert driver.screen == "PartyStartScene"


def test_a_pad_is_unplugged_and_another_plugged_in_mid_turn(driver):
    first = Pad(driver)
    driver.party(FRIENDS[:2])
    picker = driver.scene.board.picker if driver.controls else None
    first.pad.hold("dpup")
    driver.window.pads.on_disconnect(first.pad.controller)
    cursor = picker.cursor
    driver.wait(1)
    assert picker.cursor == cursor
    assert "unplugged" in driver.words()
    assert driver.screen == "PauseScene"
    second = Pad(driver)
    second.confirm()
    picker = driver.app.ready().board.picker
    cursor = picker.cursor
    second.steer(Intent.RIGHT)
    assert picker.cursor == cursor + 16


def test_a_stick_has_a_dead_zone_and_repeats_while_held(driver):
    pad = Pad(driver).pad
    driver.party(FRIENDS[:2])
    driver.key("UP")
    picker = driver.scene.board.picker
    start = picker.cursor
    pad.lean("leftx", 0.3)
    assert picker.cursor == start
    for share in (0.7, 0.55, 0.9):
        pad.lean("leftx", share)
    assert picker.cursor == start + 16
    driver.wait(0.6)
    assert picker.cursor >= start + 32


def test_prompts_show_the_device_in_use(driver):
    driver.party(FRIENDS[:4], skirmish())
    driver.key("ENTER")
    assert "Esc Menu X Danger map H Hint Space Stop looking P Pass" in driver.words()
    Pad(driver).steer(Intent.UP)
    assert "Choose Menu Danger map Hint Stop looking Pass" in driver.words()
    assert marks(driver) == "a b x l3 y l1"


def test_controls_are_remapped_and_remembered(new_driver, tmp_path):
    driver = new_driver(folder=tmp_path)
    pad = Pad(driver)
    for name in ("settings", "controls", "buttons confirm"):
        pad.press(name)
    pad.button("b")
    Arrows(driver).press("keys join")
    driver.key("K")
    driver = new_driver(folder=tmp_path)
    pad = Pad(driver)
    pad.reach("play")
    pad.button("b")
    pad.button("b")
    driver.key("K")
    assert driver.screen == "SignInScene"
    pad.button("a")
    assert driver.screen == "LobbyScene"


def test_a_damaged_settings_file_gets_a_notice_and_the_game_starts(new_driver, tmp_path):
    (tmp_path / "settings.json").write_text("{oops")
    driver = new_driver(folder=tmp_path)
    assert "settings.damaged-1.json" in driver.words()
    assert driver.screen == "TitleScene"


def test_with_reduced_motion_the_screen_stands_still(driver):
    driver.app.change(reduced_motion=True, turn_seconds=None)
    SCREENS["preview"][1](Mouse(driver), FRIENDS)
    before = driver.picture()
    driver.wait(1.3)
    assert driver.picture() == before
    driver.app.change(reduced_motion=False)
    driver.wait(0.3)
    assert driver.picture() != before


KEYS = ["UP", "DOWN", "LEFT", "RIGHT", "ENTER"] * 5 + [
    "ESCAPE",
    "TAB",
    "SPACE",
    "X",
    "P",
    "P",
    "H",
    "J",
    "M",
    "Q",
    "E",
    "F5",
    *("PAGEUP", "PAGEDOWN", "HOME", "END", "NUM_2"),
]


def random_input(driver, pad, rng):
    roll, spot = rng.random(), (rng.uniform(-30, 1310), rng.uniform(-30, 830))
    if roll < 0.4:
        driver.event("on_key_press", getattr(key, name := rng.choice(KEYS)), 0)
        if rng.random() < 0.95:
            driver.event("on_key_release", getattr(key, name), 0)
    elif roll < 0.52:
        pad.press(rng.choice((*PAD_BUTTONS, "a", "a", "dpup", "dpdown", "dpleft", "dpright")))
    elif roll < 0.55:
        pad.lean(rng.choice(("leftx", "lefty")), rng.choice((-1, 0, 0, 0.2, 1)))
    elif roll < 0.72:
        box = rng.choice(list(driver.controls.values()) or [None])
        spot = (box.box.cx, box.box.cy) if box else spot
        driver.event("on_mouse_press", *driver.window.renderer.to_window(*spot), 1, 0)
    elif roll < 0.8 and "board" in driver.controls and driver.scene.board.picker.actions:
        driver.point_out(rng.choice(driver.scene.board.picker.actions))
        driver.key("ENTER")
    elif roll < 0.88:
        driver.event(
            "on_mouse_press", *driver.window.renderer.to_window(*spot), rng.choice((1, 1, 4)), 0
        )
    elif roll < 0.94:
        driver.point(*spot)
    elif roll < 0.985:
        driver.event("on_text", rng.choice("aZé語 7\u0301😀\r\x00"))
    elif roll < 0.99:
        driver.event("on_text_motion", key.MOTION_BACKSPACE)
    elif roll < 0.994:
        driver.event("on_deactivate")
        driver.event("on_activate")
    elif roll < 0.996:
        driver.window.advance(rng.choice((4, 4, 600)))
    elif roll < 0.998:
        pads = driver.window.pads
        (pads.on_disconnect if pads.plugged else pads.on_connect)(pad.controller)
    else:
        # Any shape, at one of a few zooms: drawing the art afresh would take most of the time.
        width, height = rng.choice(((640, 400), (1001, 626), (1360, 850)))
        driver.resize(
            *rng.choice(
                ((width + rng.randrange(300), height), (width, height + rng.randrange(200)))
            )
        )


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow_after(1)
def test_twenty_thousand_random_inputs(new_driver, seed, monkeypatch):
    rng, driver, pad = random.Random(seed), new_driver(seed), FakePad()
    monkeypatch.setattr(driver.window, "close", lambda: None)
    monkeypatch.setattr(driver.window, "set_fullscreen", lambda wanted: None)
    driver.window.pads.on_connect(pad.controller)
    driver.app.change(take_backs=True, secrecy=rng.choice(list(Secrecy)))
    if seed % 4:
        gangs = rng.randrange(2, 5)
        driver.party(FRIENDS[: gangs if gangs < 4 else 7], melee(rng, gangs))
    seen = set()
    for number in range(1000):
        random_input(driver, pad, rng)
        if rng.random() < 0.7:
            driver.window.advance(rng.choice((0.016, 0.1, 0.1, 0.5)))
        if number % 100 == 0:
            driver.window.draw(0)
        seen.add(driver.screen)
    driver.wait(0.1)
    assert driver.controls
    assert len(seen) > 2
