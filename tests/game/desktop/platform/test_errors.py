"""Errors that come through a ctypes callback, as all do on Windows and macOS."""

import ctypes
import json
import sys

import pyglet
import pytest

from game.desktop.launch import MOST_CRASHES
from game.desktop.platform.error_trap import ErrorTrap
from tests.game.cli.test_play import run

# The whole game, with the clock ticking inside a callback, as it does on Apple silicon.
IN_CALLBACKS = """
import ctypes, sys
from game.cli.main import main
from game.desktop import dropped_files
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
import arcade, pyglet

def from_the_system(function, *arguments):
    ctypes.CFUNCTYPE(None)(lambda: function(*arguments) and None)()

def gremlin(*arguments, **named):
    raise {error}("gremlin")

class Pad(pyglet.event.EventDispatcher):
    on_button_press = gremlin

Pad.register_event_type("on_button_press")

def key(window):
    window.on_key_press = gremlin
    from_the_system(window.dispatch_event, "on_key_press", 32, 0)

def drop(window):
    dropped_files.take_in = gremlin
    from_the_system(window.dispatch_event, "on_file_drop", 0, 0, ["file"])

def pad(window):
    from_the_system(Pad().dispatch_event, "on_button_press", None, "a")

def update(window):
    window.app.update = gremlin

def draw(window):
    window.app.still_state = gremlin

def watch(seconds, apps=[], apologies=[]):
    window = arcade.get_window()
    app = window.app
    if apps and apps[-1] is app:
        return
    apps.append(app)
    if len(apps) == 1:
        party = app.games.party
        for name in ("Ann", "Bo"):
            party.session.sign_in(name)
        party.session.move_on()
        seat = next(seat for seat in party.session.seats.values() if seat.asked())
        seat.submit(seat.asked().answers[0], seat.version)
    else:
        print("apology" if isinstance(app.stack.top, QuestionScene) else "none")
    if len(apps) <= len(ways):
        ways[len(apps) - 1](window)
    else:
        app.quitting = True  # only a living frame timer acts on it

def idle(usual=pyglet.app.event_loop.idle):
    from_the_system(usual)
    return 0.01

ways = [{ways}]
pyglet.app.event_loop.idle = idle
pyglet.clock.schedule_interval(watch, 0.01)
sys.exit(main([]))
"""


def crash(home, ways, error="KeyError"):
    script = IN_CALLBACKS.format(ways=", ".join(ways), error=error)
    done = run("-c", script, SPOREFIELD_HOME=str(home), SPOREFIELD_SOUND="off")
    assert "Traceback" not in done.stderr
    assert len(json.loads((home / "party.json").read_bytes())["replay"]["moves"]) == 1
    logs = "".join(log.read_text("utf-8") for log in home.glob("logs/*.txt"))
    return done.returncode, done.stdout.split(), logs.count("KeyError: 'gremlin'")


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("ways", [("update", "key", "pad"), ("draw", "drop")])
def test_each_error_is_saved_logged_and_apologised_for_and_frames_go_on(tmp_path, ways):
    assert crash(tmp_path, ways) == (0, ["apology"] * len(ways), len(ways))


@pytest.mark.slow
def test_repeated_errors_end_the_program(tmp_path):
    apologies = ["apology"] * (MOST_CRASHES - 1)
    assert crash(tmp_path, ["update"] * 9) == (1, apologies, MOST_CRASHES)


@pytest.mark.slow
def test_ctrl_c_in_a_callback_saves_and_ends_the_program(tmp_path):
    assert crash(tmp_path, ["key"], "KeyboardInterrupt") == (130, [], 0)


def test_nothing_is_called_between_an_error_and_its_handling(monkeypatch):
    clock = pyglet.clock.Clock()
    monkeypatch.setattr(pyglet.clock, "_default", clock)
    trap, handled, usual = ErrorTrap(), [], sys.unraisablehook
    with trap.handing_to(handled.append):
        ctypes.CFUNCTYPE(None)(lambda: 1 / 0)()
        assert (trap.call(abs, -1), handled) == (None, [])
        clock.tick()
        assert (trap.call(abs, -1), list(map(type, handled))) == (1, [ZeroDivisionError])
    assert sys.unraisablehook is usual
    with pytest.raises(ValueError, match="gremlin"):
        trap.call(int, "gremlin")


def test_an_error_as_the_loop_ends_is_not_lost():
    trap = ErrorTrap()
    with pytest.raises(ValueError, match="gremlin"), trap.handing_to(print):
        trap.call(int, "gremlin")


def test_an_apology_does_not_give_a_window_in_the_background_the_focus(driver):
    driver.event("on_deactivate")
    driver.crash(KeyError("gremlin"))
    apology = driver.scene
    driver.wait(1)
    driver.window.inputs.button("b")
    assert driver.scene is apology


@pytest.mark.parametrize("focused", [False, True])
def test_a_change_of_focus_between_an_error_and_its_apology_is_kept(driver, monkeypatch, focused):
    clock, window = pyglet.clock.Clock(), driver.window
    monkeypatch.setattr(window, "_enable_event_queue", False)
    driver.app.focused = not focused
    with monkeypatch.context() as patch, window.errors.handing_to(driver.crash):
        patch.setattr(pyglet.clock, "_default", clock)
        window.errors.call(int, "gremlin")
        window.dispatch_event("on_activate" if focused else "on_deactivate")
        clock.tick()
    assert (driver.screen, driver.app.focused) == ("QuestionScene", focused)
