"""The command with no arguments, and the installed package."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


def run(*arguments, cwd=ROOT, **changes):
    env = {name: value for name, value in (os.environ | changes).items() if value is not None}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=120)


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 and Mesa can be switched off")
@pytest.mark.parametrize(
    ("changes", "words"),
    [({"DISPLAY": None}, "found no display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3")],
)
def test_with_no_window_it_says_why_and_names_a_command_that_works(tmp_path, changes, words):
    done = run("-m", "game", SPOREFIELD_HOME=str(tmp_path), **changes)
    assert done.returncode == 1
    assert words in done.stderr
    assert "Traceback" not in done.stderr
    assert ("sporefield record" in done.stderr) == ("DISPLAY" in changes)
    command = done.stderr.splitlines()[-1].split("sporefield ")[1].split()
    assert run("-m", "game", *command, cwd=ROOT, **changes).returncode == 0


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_opens_its_window_outside_the_checkout(tmp_path):
    assert run("-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)).returncode == 0
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    for package in ("components", "game", "levels", "resources", "systems"):
        for path in (ROOT / package).rglob("*.*"):
            assert path.suffix == ".pyc" or (site / path.relative_to(ROOT)).exists()
    script = (
        "import pathlib, resources; from game.desktop.game_window import GameWindow;"
        "window = GameWindow(pathlib.Path('home'), 1); window.advance(1); window.draw(0);"
        "print(resources.__file__, *(label.text for label in window.canvas.labels))"
    )
    shown = run("-c", script, cwd=tmp_path, PYTHONPATH=str(site)).stdout
    assert shown.startswith(str(site))
    assert "Start a party" in shown


CRASHING = """
import sys
from game.cli.main import main
from game.desktop import app
from game.desktop.scenes import ask

def breaking(self, seconds, update=app.App.update):
    update(self, seconds)
    if isinstance(self.scene, ask.Ask):
        print(*(label.text for label in self.compose().labels))
        self.quitting = {recovers}
        assert self.quitting
    else:
        for name in ("Ann", "Bo"):
            self.evening.session.sign_in(name)
        self.evening.session.move_on()
        self.evening.look(True)
        self.evening.play(self.evening.actions()[0])
        raise KeyError("gremlin")

app.App.update = breaking
sys.exit(main([]))
"""


@pytest.mark.parametrize("recovers", [True, False])
def test_an_unexpected_error_saves_the_game_and_shows_its_log(tmp_path, recovers):
    done = run("-c", CRASHING.format(recovers=recovers), SPOREFIELD_HOME=str(tmp_path))
    first, *_ = sorted(tmp_path.glob("logs/*.txt"))
    assert "KeyError: 'gremlin'" in first.read_text("utf-8")
    assert len(json.loads((tmp_path / "party.json").read_bytes())["replay"]["moves"]) == 1
    assert str(first) in done.stdout.replace(" ", "")
    assert (done.returncode, "Traceback" in done.stderr) == (int(not recovers), False)
    assert str(first) in done.stderr


def test_the_title_screen_opens_without_the_rules_or_numpy(tmp_path):
    script = (
        "import pathlib, sys, game.cli.play; from game.desktop.game_window import GameWindow;"
        f"window = GameWindow(pathlib.Path({str(tmp_path)!r}), 1);"
        "window.advance(0.6); window.draw(0);"
        "print(len(window.canvas.labels) > 9, {'numpy', 'systems'} & set(sys.modules))"
    )
    assert run("-c", script).stdout == "True set()\n"
