"""The window fits, is sharp and keeps its place, on any screen at any scale."""

import json
import random
import subprocess
import sys
from itertools import product

import pytest
from PIL import Image, ImageChops

from game.desktop.platform import fitted_window
from game.desktop.platform.window_place import (
    Monitor,
    WindowPlace,
    moved_onto,
    opening_size,
    still_fitting,
)
from tests.game.cli.test_record import REPLAY

only_x11 = pytest.mark.skipif(sys.platform != "linux", reason="it needs an X server")
SCREENS = [(1366, 768), (1440, 900), (1920, 1080), (2560, 1440), (3440, 1440), (3840, 2160)]
SCALES = [1, 1.25, 1.5, 1.75, 2]
LAPTOP, BESIDE = Monitor(0, 0, 1920, 1080, 1.5), Monitor(-1366, 200, 1366, 768)


def on_a_desktop(screen, *arguments):
    """Run Python under an X server of its own, and return the last line that it prints."""
    server = ["xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {screen}x24 -noreset"]
    done = subprocess.run(
        [*server, sys.executable, *map(str, arguments)], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()[-1]


@pytest.mark.parametrize(("screen", "scale"), list(product(SCREENS, SCALES)))
def test_the_opening_size_leaves_room_for_a_title_bar_and_a_task_bar(screen, scale):
    width, height = opening_size(Monitor(0, 0, *screen, scale))
    room = screen[1] - (32 + 48) * scale  # as Windows 11 has them
    assert width * 5 == height * 8
    assert width <= screen[0]
    assert min(800 * scale, 0.9 * room) <= height <= min(800 * scale, room)


@pytest.mark.parametrize("scale", SCALES)
def test_a_steam_decks_screen_is_filled(scale):
    deck = Monitor(0, 0, 1280, 800, scale)
    assert moved_onto(deck, WindowPlace(0, 0, *opening_size(deck))) == (0, 0, 1280, 800)


def test_any_window_can_be_brought_onto_any_screen():
    luck = random.Random(1)
    for _ in range(500):
        corner = (luck.randint(-4000, 4000) for _ in range(2))
        monitor = Monitor(*corner, *luck.choice(SCREENS), luck.choice(SCALES))
        corner = (luck.randint(-9000, 9000) for _ in range(2))
        place = WindowPlace(*corner, luck.randint(640, 4000), luck.randint(400, 2200))
        moved = moved_onto(monitor, place)
        assert monitor.overlap(moved) == moved.width * moved.height
        assert moved_onto(monitor, moved) == moved


@pytest.mark.parametrize(
    ("remembered", "kept"),
    [
        ((100, 80, 1280, 800), True),
        ((-1300, 240, 1000, 700), True),
        ((0, 34, 1920, 974), True),  # maximised
        ((2000, 80, 1280, 800), False),  # on a monitor that has gone
        ((100, 80, 2560, 1600), False),
        ((100, -200, 1280, 800), False),  # its title bar would be out of reach
        ((-32000, -32000, 1280, 800), False),  # where Windows keeps a minimised window
        ((100, 80, 0, -5), False),
        ((0, 0, 10**30, 800), False),
        ((), False),
    ],
)
def test_a_remembered_place_is_kept_only_if_a_screen_holds_it(remembered, kept):
    assert still_fitting(remembered, [LAPTOP, BESIDE]) == (remembered if kept else None)


@only_x11
@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "dpi", "opens"),
    [
        ("1280x800", "96", [1280, 800]),
        ("1366x768", "120", [1032, 645]),
        ("1920x1080", "144", [1496, 935]),
        ("2560x1440", "167.9", [2032, 1270]),
        ("3840x2160", "192", [2560, 1600]),
    ],
)
def test_with_xft_dpi_every_pixel_is_painted_sharp_and_pointed_at(tmp_path, screen, dpi, opens):
    report = json.loads(on_a_desktop(screen, "-m", f"{__package__}.scaled_desktop", dpi, tmp_path))
    moved = [31, 17, 1001, 703]
    assert {name: seen["place"] for name, seen in report.items()} == {
        "opened": [0, 0, *opens],
        "resized": moved,
        "full": [0, 0, *map(int, screen.split("x"))],
        "back": moved,
        "reopened": moved,
    }
    for name, seen in report.items():
        assert (seen["white"], seen["black"], seen["others"]) == (5 * 220, 5 * 221, 0), name
        assert seen["pointer"] == pytest.approx([30, 30], abs=1.5), name


@only_x11
@pytest.mark.slow
def test_a_recording_is_as_wide_as_was_asked_at_150_percent(tmp_path):
    program = f"""
from {__package__}.scaled_desktop import set_dpi
set_dpi(144)
import arcade
from game.cli.main import main
grab, sizes = arcade.get_image, set()
arcade.get_image = lambda: (image := grab(), sizes.add(image.size))[0]
main(["record", {REPLAY!r}, "--out", {str(tmp_path / "a.gif")!r}, "--turns=1", "--width=322"])
print(sizes)
"""
    assert on_a_desktop("1920x1080", "-c", program) == "{(322, 201)}"
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.size == (322, 201)


@pytest.fixture
def send(driver, monkeypatch):
    """Send an event as a back end does while the loop is running."""
    monkeypatch.setattr(driver.window, "_enable_event_queue", False)
    return driver.window.dispatch_event


def test_on_a_retina_monitor_cocoa_sends_only_the_scale(driver, send, monkeypatch):
    window = driver.window
    driver.app.change(reduced_motion=True)
    driver.wait(1)
    whole, pixels = driver.picture(), window.get_framebuffer_size()
    points = (pixels[0] // 2, pixels[1] // 2)
    with monkeypatch.context() as cocoa:
        cocoa.setattr(window, "get_size", lambda: points)
        for scale, event in (
            (1, ("_on_internal_resize", *points)),
            (2, ("_on_internal_scale", 2, 144)),
        ):
            cocoa.setattr(window, "get_pixel_ratio", lambda scale=scale: scale)
            size = (points[0] * scale, points[1] * scale)
            cocoa.setattr(window, "get_framebuffer_size", lambda size=size: size)
            send(*event)
            driver.wait(0.3)
        assert ImageChops.difference(driver.picture(), whole).getbbox() is None
        assert window.renderer.to_page(points[0] / 4, points[1] / 4) == (320, 600)
    send("_on_internal_resize", *window.get_size())


def test_on_a_smaller_monitor_windows_sends_the_dpi_and_the_window_shrinks(
    driver, send, monkeypatch
):
    window, small = driver.window, Monitor(0, 0, 1366, 768, 1.25)
    monkeypatch.setattr(fitted_window, "screens", lambda: {small: window.screen})
    monkeypatch.setattr(fitted_window, "monitor_of", lambda screen: small)
    send("_on_internal_resize", 1280, 800)
    send("_on_internal_scale", 1.25, 120)
    for _ in range(5):  # it is left alone while it is being dragged
        send("on_move", 0, 0)
        driver.wait(0.1)
    assert window.get_size() == (1280, 800)
    driver.wait(0.6)
    assert window.get_size() == (1032, 645)
    assert window.renderer.detail == window.get_framebuffer_size()[1] / 800


@only_x11
@pytest.mark.slow
def test_f11_twice_keeps_the_icon_the_smallest_size_and_the_place(tmp_path):
    program = f"""
import ctypes, pathlib
from game.desktop.game_window import GameWindow
from pyglet.libs.x11 import xlib
from pyglet.window import key
window = GameWindow(pathlib.Path({str(tmp_path)!r}), 0)
window._set_our_icon()
window.set_size(900, 700)
window.set_location(40, 50)
for full in (True, False):
    window.advance(1)
    window.on_key_press(key.F11, 0)
    window.on_key_release(key.F11, 0)
    window.advance(1)
    assert window.fullscreen is full
display, count, hints = window._x_display, ctypes.c_int(), xlib.XSizeHints()
xlib.XGetWMNormalHints(display, window._window, hints, ctypes.c_long())
properties = xlib.XListProperties(display, window._window, count)[: count.value]
has_icon = xlib.XInternAtom(display, b"_NET_WM_ICON", False) in properties
print(has_icon, hints.min_width, hints.min_height, *window.place)
"""
    program = f"from {__package__}.scaled_desktop import set_dpi\nset_dpi(144){program}"
    assert on_a_desktop("1920x1080", "-c", program) == "True 640 400 40 50 900 700"
