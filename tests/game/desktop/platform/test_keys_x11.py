"""X11's own key events, in other layouts and with no UTF-8 locale."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs X11.")


@pytest.fixture(scope="module")
def heard():
    typist = [sys.executable, "-m", "tests.game.desktop.platform.x11_typist"]
    run = subprocess.run(
        ["xvfb-run", "--auto-servernum", *typist],
        cwd=Path(__file__).parents[4],
        env=os.environ | {"LC_ALL": "C", "XMODIFIERS": "@im=ibus"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return json.loads(run.stdout.splitlines()[-1])


def test_an_umlaut_is_typed_with_no_utf8_locale(heard):
    assert heard["umlaut"]["text"] == "ö"


def test_a_dead_key_works_while_the_pointer_is_over_the_window(heard):
    assert heard["dead key"]["text"] == "é"


def test_other_alphabets_type_their_letters_and_keep_the_shortcuts(heard):
    assert heard["ru"] == {"keys": ["J"], "text": "о"}
    assert heard["il"] == {"keys": ["W"], "text": "'"}
    assert heard["ara"]["keys"] == ["J"]
    assert heard["ara"]["text"] in ("لا", "ﻻ")


def test_the_number_pad_has_arrows(heard):
    assert heard["number pad"]["keys"] == ["LEFT"]


def test_no_key_sticks(heard):
    assert heard["shift let go first"]["keys"] == ["EXCLAMATION"] * 2
    assert heard["let go elsewhere"]["keys"] == ["DOWN", "focus", "DOWN"]
    assert heard["let go while hidden"]["keys"].count("DOWN") == 2


def test_a_clipboard_whose_owner_has_hung_is_empty(window, monkeypatch):
    from pyglet.libs.x11 import xlib

    from game.desktop.platform import x11_keyboard

    monkeypatch.setattr(x11_keyboard, "CLIPBOARD_SECONDS", 0.01)
    monkeypatch.setattr(window, "_clipboard_str", None)
    monkeypatch.setattr(xlib, "XGetSelectionOwner", lambda *_: 1)
    monkeypatch.setattr(xlib, "XConvertSelection", lambda *_: 0)  # so no answer ever comes
    assert window.clipboard() == ""


def test_the_games_window_forgets_held_keys_when_it_loses_the_focus(driver):
    from pyglet.window import key

    driver.window.pressed_keys.add(key.DOWN)
    driver.event("on_deactivate")
    assert driver.window.pressed_keys == set()
