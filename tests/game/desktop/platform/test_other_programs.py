"""The file manager and the message box, on each system."""

import ctypes
import errno
import os
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from game.base.errors import BadInputError, NoWindowError
from game.cli import play
from game.cli.main import main
from game.desktop.platform import message_box
from game.desktop.platform.file_manager import show as show_folder
from tests.game.cli.test_play import ROOT, run


@pytest.fixture
def started(monkeypatch):
    """The programs that were started. Each stays open until the test ends, and none is real."""
    calls, ended = SimpleNamespace(all=[], missing=set(), any=threading.Event()), threading.Event()

    def popen(command, env=None, **options):
        if command[0] in calls.missing:
            raise FileNotFoundError
        calls.all.append(command)
        calls.environment = env
        calls.any.set()
        return SimpleNamespace(wait=lambda: ended.wait(60))

    monkeypatch.setattr(subprocess, "Popen", popen)
    monkeypatch.setattr(os, "startfile", lambda path: popen(["shell", path]).wait(), raising=False)
    yield calls
    ended.set()


@pytest.mark.parametrize(
    ("system", "missing", "program"),
    [
        ("linux", "", ["xdg-open"]),
        ("linux", "xdg-open", ["gio", "open"]),
        ("darwin", "", ["open"]),
        ("win32", "", ["shell"]),
    ],
)
def test_a_folder_opens_in_the_file_manager_without_waiting(
    monkeypatch, started, tmp_path, system, missing, program
):
    monkeypatch.setattr(sys, "platform", system)
    started.missing.add(missing)
    thread = show_folder(folder := tmp_path / "Zoë & co")
    assert started.any.wait(60)
    assert (started.all, thread.is_alive()) == ([[*program, str(folder)]], True)


@pytest.mark.parametrize("own", [[], ["mine"]])
def test_the_releases_libraries_do_not_reach_the_file_manager(monkeypatch, started, tmp_path, own):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "_MEIPASS", "bundle", raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", os.pathsep.join(["bundle", *own]))
    show_folder(tmp_path)
    assert started.any.wait(60)
    assert started.environment.get("LD_LIBRARY_PATH") == (own[0] if own else None)


@pytest.mark.parametrize(
    ("system", "missing", "program"),
    [
        ("linux", [], "zenity"),
        ("linux", ["zenity"], "kdialog"),
        ("linux", ["zenity", "kdialog"], "xmessage"),
        ("darwin", [], "osascript"),
    ],
)
def test_the_box_is_the_first_that_the_desktop_has(monkeypatch, started, system, missing, program):
    monkeypatch.setattr(sys, "platform", system)
    started.missing.update(missing)
    message_box.show("No OpenGL")
    [command] = started.all
    assert (command[0], "No OpenGL" in command[-1]) == (program, True)


@pytest.mark.parametrize(
    ("sharers", "visible", "parent", "stream", "kept", "boxed"),
    [
        pytest.param(0, 0, 0, None, False, True, id="double click, windowed"),
        pytest.param(1, 1, 0, "stream", False, True, id="double click, console"),
        pytest.param(2, 1, 0, "stream", False, False, id="terminal"),
        pytest.param(0, 0, 1, None, False, False, id="windowed, from a terminal"),
        pytest.param(1, 0, 0, "stream", False, False, id="script that hides the console"),
        pytest.param(0, 0, 0, "stream", False, False, id="script that discards the output"),
        pytest.param(1, 1, 0, "stream", True, False, id="script that reads the output"),
    ],
)
def test_windows_shows_a_box_only_after_a_double_click(
    monkeypatch, sharers, visible, parent, stream, kept, boxed
):
    boxes = []
    kernel = SimpleNamespace(
        GetConsoleProcessList=lambda *_: sharers,
        GetConsoleWindow=lambda: visible,
        AttachConsole=lambda _: parent,
        FreeConsole=lambda: 1,
    )
    user = SimpleNamespace(MessageBoxW=lambda owner, words, title, style: boxes.append(words))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel, user32=user), False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "__stderr__", stream)
    monkeypatch.setattr(message_box, "_error_output_is_kept", lambda: kept)
    monkeypatch.delenv("CI", raising=False)
    message_box.show_if_unread("No OpenGL")
    assert boxes == ["No OpenGL"] * boxed


@pytest.mark.parametrize(
    ("system", "variables", "parent", "terminal", "kept", "boxed"),
    [
        ("darwin", [], 1, False, False, True),
        ("darwin", [], 77, False, False, False),
        ("darwin", [], 1, True, False, False),
        ("linux", ["XDG_CURRENT_DESKTOP"], 77, False, False, True),
        ("linux", ["XDG_CURRENT_DESKTOP"], 77, True, False, False),
        ("linux", ["XDG_CURRENT_DESKTOP"], 77, False, True, False),
        ("linux", ["XDG_CURRENT_DESKTOP", "CI"], 77, False, False, False),
        ("linux", ["SteamGameId"], 77, False, True, True),
        ("linux", [], 77, False, False, False),
    ],
)
def test_elsewhere_a_box_needs_a_desktop_and_no_reader(
    monkeypatch, system, variables, parent, terminal, kept, boxed
):
    for name in ("CI", "SteamGameId", "XDG_CURRENT_DESKTOP"):
        monkeypatch.delenv(name, raising=False)
    for name in variables:
        monkeypatch.setenv(name, "1")
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(os, "getppid", lambda: parent)
    monkeypatch.setattr(message_box, "_has_terminal", lambda: terminal)
    monkeypatch.setattr(message_box, "_error_output_is_kept", lambda: kept)
    assert message_box.started_from_desktop() is boxed


def test_on_windows_errors_that_go_to_a_file_get_no_box(monkeypatch):
    def no_such_path(path):
        raise OSError(errno.EBADF, "Invalid handle", path)

    file = os.stat(__file__)  # noqa: PTH116
    with monkeypatch.context() as patch:
        patch.delenv("CI", raising=False)
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=None), False)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "fstat", lambda descriptor: file)
        patch.setattr(os.path, "realpath", no_such_path)
        assert not message_box.started_from_desktop()


def test_a_script_that_reads_the_output_never_gets_a_box():
    script = "from game.desktop.platform import message_box as b; print(b.started_from_desktop())"
    done = run("-c", script, CI=None, SteamGameId=None, XDG_CURRENT_DESKTOP="KDE")
    assert done.stdout == "False\n"


@pytest.fixture
def boxes(monkeypatch):
    """What was shown in a box, after a double click."""
    shown = []
    monkeypatch.setattr(message_box, "started_from_desktop", lambda: True)
    monkeypatch.setattr(message_box, "show", shown.append)
    return shown


@pytest.mark.parametrize("kind", [NoWindowError, BadInputError, RuntimeError])
def test_a_failure_to_start_is_shown_and_logged(monkeypatch, boxes, tmp_path, kind):
    def fail(*arguments, **named):
        raise kind("gremlin")

    monkeypatch.setattr(play, "launch", fail)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main([]) != 0
    sys.stderr.close()
    [log], [words] = tmp_path.glob("home/logs/*.txt"), boxes
    assert "gremlin" in log.read_text("utf-8")
    assert "gremlin" in words
    assert str(log) in words


def test_a_file_dropped_on_the_icon_is_explained(boxes, tmp_path):
    with pytest.raises(SystemExit):
        main([str(tmp_path / "war.toml")])
    assert ["war.toml" in words for words in boxes] == [True]


def test_a_command_with_no_window_never_shows_a_box(boxes, tmp_path):
    assert (main(["check", str(tmp_path / "missing.toml")]), boxes) == (2, [])


@pytest.mark.parametrize(
    ("command", "status"),
    [
        (["--version"], 0),
        (["--no-such-option"], 2),
        (["mods", "list"], 0),
        (["referee"], 0),
        (["check", str(ROOT / "tests/samples/shroom-1.json")], 0),
        (["simulate", "dice-run", "--games", "1", "--bot", "easy"], 0),
    ],
)
def test_every_command_works_with_no_console(monkeypatch, command, status):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(command))
    sys.stderr.close()
    assert stop.value.code == status
