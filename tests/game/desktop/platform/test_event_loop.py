"""The loop rests, wakes at once from sleep, and saves however the system ends the game."""

import importlib.util
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import arcade
import pyglet
import pytest

from game.desktop.platform import event_loop
from game.session.party.session import PartySession
from game.storage.save_store import SaveStore
from game.storage.saved_games import SaveSlot

A_NIGHT = 8 * 60 * 60


def test_waking_from_sleep_does_not_replay_the_night(driver, monkeypatch):
    window, updates = driver.window, []
    monkeypatch.setattr(window, "_enable_event_queue", False)
    monkeypatch.setattr(window, "on_fixed_update", updates.append)
    window._dispatch_frame(A_NIGHT)  # on Windows the frame timer runs on during sleep
    assert len(updates) <= 2


@pytest.fixture
def cocoa(monkeypatch):
    """pyglet's own Cocoa loops, as on Apple silicon, with mocks in place of Objective-C."""
    darwin = MagicMock()
    darwin.PyObjectEncoding = b""
    darwin.ObjCSubclass.return_value.method = lambda signature: lambda method: method
    darwin.cocoapy.ObjCClass = lambda name: MagicMock(name=name)
    darwin.AutoReleasePool.return_value.__exit__.return_value = False
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", darwin)
    app = importlib.import_module("pyglet.app")
    source = Path(app.__file__).with_name("cocoa.py")
    spec = importlib.util.spec_from_file_location("pyglet.app.cocoa", source)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    loop, system_loop = module.CocoaAlternateEventLoop(), module.CocoaPlatformEventLoop()
    loop.clock = pyglet.clock.Clock(lambda: 0)
    for name, value in {"event_loop": loop, "platform_event_loop": system_loop}.items():
        monkeypatch.setattr(app, name, value)
    monkeypatch.setattr(app, "cocoa", module, raising=False)
    monkeypatch.setattr(app, "windows", ())
    monkeypatch.setattr(pyglet, "app", app)
    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)  # the loop turns it off
    monkeypatch.setattr(arcade, "run", lambda: app.run(None))
    delegate = module._AppDelegate_Implementation()
    delegate._pyglet_loop, system_loop.appdelegate = system_loop, delegate
    return SimpleNamespace(module=module, loop=loop, system_loop=system_loop, delegate=delegate)


def test_cmd_q_closes_the_window_before_cocoa_ends_the_process(cocoa):
    window = Mock(spec=["close", "close_soon"])

    def quit_from_the_menu():
        cocoa.delegate.applicationWillTerminate_(None)
        raise SystemExit(window.close.call_count)

    cocoa.system_loop.NSApp.run = quit_from_the_menu
    with pytest.raises(SystemExit, match="1"):
        event_loop.run(window)


@pytest.mark.parametrize("rate", [1 / 60, 1 / 20])
def test_on_apple_silicon_the_timer_waits_for_the_next_frame(cocoa, rate):
    cocoa.module.NSDate.dateWithTimeIntervalSinceNow_ = lambda seconds: seconds
    cocoa.loop.clock.schedule_interval(print, rate)
    cocoa.system_loop.NSApp.run = cocoa.delegate.updatePyglet_
    event_loop.run(Mock(spec=["close", "close_soon"]))
    cocoa.system_loop._timer.setFireDate_.assert_called_once_with(rate)


@pytest.mark.parametrize("ending", [0, 1])
def test_logging_out_of_windows_closes_the_window(monkeypatch, ending):
    handlers = {0x10: print}  # pyglet's window procedure looks each message up here
    window = SimpleNamespace(_hwnd=1, _event_handlers=handlers, close=Mock())
    monkeypatch.setattr(arcade, "run", lambda: handlers[0x16](0x16, ending, 0x80000000))
    event_loop.run(window)
    assert window.close.call_count == ending


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no signal to end a program")
@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_end_saves_the_party_and_the_windows_place(tmp_path, name):
    program = f"""
import os, pathlib, signal, pyglet
from game.desktop.game_window import GameWindow
from game.desktop.platform.event_loop import run
signal.signal(signal.{name}, signal.SIG_DFL)
window = GameWindow(pathlib.Path({str(tmp_path)!r}), 0)
def last_words(seconds):
    window.app.games.party.session.sign_in("Mara")
    window.set_size(800, 500)
    os.kill(os.getpid(), signal.{name})
pyglet.clock.schedule_once(last_words, 0.1)
run(window)
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
    store = SaveStore(tmp_path, print)
    party = store.games.load(SaveSlot.PARTY, PartySession.save_format, dict)
    assert "Mara" in json.dumps(party)
    assert store.settings.load()[0].window[2:] == (800, 500)
    store.close()


def test_closing_saves_even_if_the_system_cannot_say_where_the_window_is(driver, monkeypatch):
    window, saved = driver.window, Mock()
    with monkeypatch.context() as patch:  # the other tests still need this window
        patch.setattr(window, "_started", True)
        patch.setattr(window, "speaker", Mock())
        patch.setattr(arcade.Window, "close", Mock())
        patch.setattr(window.app, "close", saved)
        # pyglet asks Cocoa for the window's screen, and one that is out of sight has none.
        patch.setattr(window, "get_location", lambda: None.frame())
        window.close()
    saved.assert_called_once()
