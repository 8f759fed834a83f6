"""One press does one thing, and shortcuts and paging keys do what people expect."""

import time

import pytest
from pyglet.window import key, mouse

from game.desktop.core.devices import Device
from game.desktop.platform import cocoa_events, key_names
from resources.controls import Intent
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS
from tests.game.desktop.test_containers import LongList, items


def walk_to(driver, screen, people=FRIENDS[:4]):
    SCREENS[screen][1](Mouse(driver), people)
    driver.settle()
    return driver


def press(driver, name, at=None):
    driver.inputs.key(name, at)
    driver.inputs.release(Device.KEYBOARD, name)


def spot_over(driver, name):
    """Find a spot on a button where the screen that it opens has a control too."""
    here, scene = driver.controls[name].box, driver.scene
    scene.press(name)
    driver.wait(0.5)
    spots = [
        (here.x + x, here.y + y) for x in range(2, int(here.w), 8) for y in range(2, int(here.h), 4)
    ]
    boxes = [it.box for other, it in driver.controls.items() if other != "back"]
    driver.app.stack.unwind(scene)
    driver.wait(0.5)
    return next(spot for spot in spots if any(box.holds(*spot) for box in boxes))


@pytest.mark.parametrize("gap", [0.02, 0.15, 0.4])
@pytest.mark.parametrize(("name", "opens"), [("resign", "Question"), ("settings", "Settings")])
def test_a_double_click_only_opens_a_screen(windowless, name, opens, gap):
    driver = walk_to(windowless, "pause")
    x, y = spot_over(driver, name)
    settings = driver.app.settings
    driver.inputs.click(x, y)
    driver.wait(gap)
    driver.heard.clear()
    driver.inputs.click(x + 1, y)
    assert (driver.screen, driver.app.settings, driver.heard) == (f"{opens}Scene", settings, [])
    driver.wait(0.6)
    driver.inputs.click(x, y)
    assert "confirm" in driver.heard


def test_a_double_click_does_not_act_on_the_screen_that_it_uncovers(driver):
    walk_to(driver, "pause")
    under, box = driver.app.stack.base, driver.controls["resume"].box
    taps = []
    under.tap = under.drag = lambda x, y: taps.append((x, y))
    spot = driver.window.renderer.to_window(box.cx, box.cy)
    for _ in range(2):
        driver.event("on_mouse_press", *spot, mouse.LEFT, 0)
        driver.event("on_mouse_drag", *spot, 1, 1, mouse.LEFT, 0)
        driver.event("on_mouse_release", *spot, mouse.LEFT, 0)
        driver.wait(0.1)
    assert (driver.scene, taps) == (under, [])


@pytest.mark.parametrize(("gap", "screen"), [(0.1, "PartyStartScene"), (0.25, "LobbyScene")])
@pytest.mark.parametrize("on_pad", [False, True])
def test_a_double_press_opens_one_screen_and_two_presses_open_two(windowless, on_pad, gap, screen):
    Mouse(windowless).reach("play")
    for _ in range(2):
        windowless.inputs.button("a", 1) if on_pad else press(windowless, "ENTER")
        windowless.wait(gap)
    assert windowless.screen == screen


def test_presses_that_queued_behind_a_slow_frame_go_by_the_systems_clock(windowless):
    Mouse(windowless).reach("play")
    for at in (7.0, 7.1, 7.4):
        press(windowless, "ENTER", at)
    assert windowless.screen == "LobbyScene"


def test_other_keys_and_steering_are_never_swallowed(windowless):
    Mouse(windowless).reach("play")
    press(windowless, "ENTER")
    press(windowless, "ESCAPE")
    assert windowless.screen == "TitleScene"
    windowless.app.stack.push(LongList(windowless.app))
    for _ in range(3):
        press(windowless, "DOWN")
    assert windowless.scene.focus == "item 6"


def in_a_turn(driver):
    driver.party(FRIENDS[:2])
    Mouse(driver).take_the_device()
    driver.settle()
    driver.key("UP")
    return driver.evening.session.round


@pytest.mark.parametrize("second", ["another pad", "a bounce"])
def test_one_press_of_pass_does_not_pass(windowless, second):
    moves = in_a_turn(windowless).moves
    before = len(moves)
    windowless.inputs.button("leftshoulder", 1)
    windowless.wait(0.016)
    windowless.inputs.button("leftshoulder", 2 if second == "another pad" else 1)
    windowless.wait(0.3)
    assert len(windowless.evening.session.round.moves) == before
    windowless.inputs.button("leftshoulder", 2)
    assert len(windowless.evening.session.round.moves) == before + 1


def test_nothing_acts_without_the_focus_and_the_click_that_returns_it_presses_nothing(driver):
    pad, before = Pad(driver), len(in_a_turn(driver).moves)
    driver.event("on_deactivate")
    driver.settle()
    box, scene, focus = driver.controls["resume"].box, driver.scene, driver.scene.focus
    for name in ("a", "a", "leftshoulder", "leftshoulder", "dpdown"):
        pad.button(name)
    driver.key("ENTER")
    driver.event("on_activate")
    driver.event("on_mouse_press", *driver.window.renderer.to_window(box.cx, box.cy), mouse.LEFT, 0)
    driver.wait(0.6)
    assert (driver.scene, scene.focus) == (scene, focus)
    assert len(driver.evening.session.round.moves) == before
    Mouse(driver).press("resume")
    assert driver.screen == "FieldScene"


def test_alt_enter_toggles_full_screen_and_presses_nothing(driver):
    driver.event("on_key_press", key.ENTER, key.MOD_ALT | key.MOD_NUMLOCK)
    assert (driver.app.settings.fullscreen, driver.screen) == (True, "TitleScene")
    driver.app.change(fullscreen=False)


@pytest.mark.parametrize(
    ("system", "symbol"), [("linux", key.user_key(44)), ("win32", key.J), ("darwin", None)]
)
def test_the_russian_key_where_j_is_keeps_that_name(system, symbol, monkeypatch):
    monkeypatch.setattr(cocoa_events, "key_number", lambda: 38)
    assert key_names.key_name(symbol, system) == "J"


@pytest.mark.parametrize(
    ("down", "up"),
    [("PAGEDOWN", "PAGEUP"), ("NUM_DOWN", "NUM_UP"), ("NUM_2", "NUM_8"), ("NUM_3", "NUM_PAGE_UP")],
)
def test_keys_turn_the_rulebook(driver, down, up):
    scene = walk_to(driver, "rulebook").scene
    start = scene.chapter
    driver.key(down)
    assert scene.chapter != start
    driver.key(up)
    assert scene.chapter == start


def test_the_wheel_home_and_end_turn_the_rulebook(windowless):
    scene = walk_to(windowless, "rulebook").scene
    chapters = [name for name in windowless.controls if name != "back"]
    windowless.key("HOME")
    windowless.inputs.wheel(-2)
    assert scene.chapter == chapters[2]
    windowless.key("END", "PAGEDOWN")
    assert scene.chapter == chapters[-1]


def test_paging_keys_move_a_list_and_its_focus(windowless):
    windowless.app.stack.push(LongList(windowless.app))
    seen = []
    for name in ("PAGEDOWN", "END", "PAGEUP", "HOME"):
        windowless.key(name)
        seen.append((items(windowless)[0], windowless.scene.focus))
    assert seen == [(8, "item 14"), (34, "item 40"), (26, "item 26"), (0, "item 0")]


@pytest.mark.parametrize("screen", ["game-book", "saved-games"])
def test_the_wheel_and_the_paging_keys_move_books_and_lists(windowless, screen):
    driver = walk_to(windowless, screen)
    driver.key("HOME")
    driver.wait(30)  # for any notice to go
    first = driver.words()
    for move in (lambda: driver.key("PAGEDOWN"), lambda: driver.inputs.wheel(-1)):
        move()
        assert driver.words() != first
        driver.key("HOME")
        assert driver.words() == first


def test_a_key_that_is_bound_keeps_its_meaning(driver):
    driver.app.change(keys=driver.app.settings.keys | {Intent.BACK: "NUM_DOWN"})
    walk_to(driver, "rulebook").key("NUM_DOWN")
    assert driver.screen != "RulebookScene"


@pytest.mark.parametrize("screen", ["replay", "pause", "typing"])
def test_paging_keys_do_nothing_where_there_is_no_list(windowless, screen):
    scene = walk_to(windowless, screen, FRIENDS).scene
    windowless.app.device = Device.KEYBOARD  # for its prompts
    before = windowless.words(), scene.focus
    for name in ("PAGEDOWN", "END", "PAGEUP", "HOME"):
        press(windowless, name)
    assert (windowless.words(), scene.focus) == before


@pytest.mark.parametrize(("second", "frame"), [("another pad", 0.1), ("a bounce", 0.05)])
def test_a_frame_that_falls_between_two_reports_of_one_press_does_not_part_them(
    driver, monkeypatch, second, frame
):
    window, before, now = driver.window, len(in_a_turn(driver).moves), [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    window.on_update(frame)
    now[0] += frame - 0.002
    window.inputs.button("leftshoulder", 1)
    now[0] += 0.002
    window.on_update(frame)
    window.inputs.button("leftshoulder", 2 if second == "another pad" else 1)
    assert len(driver.evening.session.round.moves) == before
    for _ in range(3):
        now[0] += frame
        window.on_update(frame)
    window.inputs.button("leftshoulder", 1)
    assert len(driver.evening.session.round.moves) == before + 1


def test_end_and_home_go_to_the_ends_of_a_dialog_that_has_nothing_to_scroll(windowless):
    Mouse(windowless).press("settings")
    first, *_, last = windowless.controls
    windowless.key("END")
    assert windowless.scene.focus == last
    windowless.key("HOME")
    assert windowless.scene.focus == first
