"""The wheel, the Command key and the clipboard, as pyglet's Cocoa back end reports them."""

import ast
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet.window import key

from game.desktop.platform import cocoa_events
from tests.game.desktop.test_containers import LongList, items

KEY_DOWN, WHEEL = 10, 22  # kinds of NSEvent


def pyglets_own(file, name, **names):
    """Take one function from a Cocoa module, which cannot be imported on another system."""
    source = Path(pyglet.__file__).with_name("window") / "cocoa" / file
    nodes = ast.walk(ast.parse(source.read_text("utf-8")))
    function = next(it for it in nodes if isinstance(it, ast.FunctionDef) and it.name == name)
    exec(f"from __future__ import annotations\n{ast.unparse(function)}", names)
    return names[name]


def in_hand(monkeypatch, **answers):
    """Make Cocoa's current event one that gives these answers."""
    event = SimpleNamespace(**{name: lambda it=it: it for name, it in answers.items()})
    monkeypatch.setattr(cocoa_events, "_current_event", lambda: event)
    return event


def scroll(driver, monkeypatch, up, *, touchpad):
    event = in_hand(
        monkeypatch, type=WHEEL, deltaX=0, deltaY=up, hasPreciseScrollingDeltas=touchpad
    )
    driver.event("on_mouse_scroll", 0, 0, *pyglets_own("pyglet_view.py", "getMouseDelta")(event))


@pytest.mark.parametrize(("touchpad", "steps"), [(False, 1), (True, 10)])
def test_the_wheel_goes_the_systems_way_and_a_slow_notch_is_a_row(
    driver, monkeypatch, touchpad, steps
):
    driver.app.stack.push(LongList(driver.app))
    seen = []
    for up in (-0.1, -0.1, 0.1):
        for _ in range(steps):
            scroll(driver, monkeypatch, up, touchpad=touchpad)
        seen.append(items(driver)[0])
    assert seen == [2, 4, 2]


def test_a_key_does_not_stick_when_command_hides_its_release(driver):
    driver.app.stack.push(LongList(driver.app))
    driver.event("on_key_press", key.DOWN, key.MOD_FUNCTION)
    driver.event("on_key_press", key.LCOMMAND, key.MOD_COMMAND)
    driver.event("on_key_release", key.LCOMMAND, 0)
    focus = driver.scene.focus
    driver.wait(1)
    assert driver.scene.focus == focus


def test_a_pasteboard_that_has_never_been_used_is_empty(window, monkeypatch):
    pasteboard = MagicMock()
    pasteboard.generalPasteboard().types.return_value = None
    names = {"AutoReleasePool": MagicMock(), "NSPasteboard": pasteboard, "cocoapy": MagicMock()}
    read = pyglets_own("__init__.py", "get_clipboard_text", **names)
    monkeypatch.setattr(window, "get_clipboard_text", lambda: read(window))
    assert window.clipboard() == ""


@pytest.mark.parametrize(("kind", "number"), [(KEY_DOWN, 38), (WHEEL, -1)])
def test_only_a_keys_event_is_asked_for_its_key(monkeypatch, kind, number):
    in_hand(monkeypatch, type=kind, keyCode=38)
    assert cocoa_events.key_number() == number
