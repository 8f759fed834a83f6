"""Mods can be made, listed, switched and run from the command line."""

import json
import os
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game import api
from game.cli.main import main
from levels.diagram import diagram
from systems.field.core import CORE
from systems.field.round import Round
from tests.fields import caps, offered, play
from tests.modding import EXAMPLES, ROOT, marked, modded, one_file, printed, with_system, write


def sporefield(*arguments, stdin=""):
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=ROOT)


def test_a_new_mod_takes_its_folders_name_and_is_never_written_over(tmp_path, capsys):
    folder = tmp_path / "Mes Épines 2"
    assert main(["mods", "new", str(folder)]) == 0
    assert "mes_épines_2:bramble" in modded("5 | .\n a", folder).rules.roles
    assert main(["mods", "new", str(folder)]) == 2
    assert "already there" in capsys.readouterr().err


def test_the_list_shows_what_is_on_off_and_broken(capsys):
    folder = Path(os.environ["SPOREFIELD_HOME"]) / "mods"
    one_file(folder, "loud", "1 / 0")
    write(folder / "bent.py", "\n\ndef")
    assert main(["mods", "enable", "Ice"]) == main(["mods", "list"]) == 0
    out = capsys.readouterr().out
    assert "no sandbox" in out
    states = dict(re.findall(r"^  (\S+) +(?:1\.0)? +(on|off|broken) ", out, re.M))
    assert states == dict.fromkeys([*EXAMPLES, "loud"], "off") | {"ice": "on", "bent.py": "broken"}
    assert "bent.py, line 1: SyntaxError" in out
    assert main(["mods", "enable", "loud"]) == main(["mods"]) == 0
    assert "loud.py, line 2: ZeroDivisionError" in capsys.readouterr().out
    assert main(["mods", "disable", "nobody"]) == 2


@pytest.mark.parametrize("command", ["mods list", "mods enable ice", "--mod ice mods list"])
def test_a_damaged_list_of_mods_is_kept_and_told_of_once(capsys, command):
    home, damaged = Path(os.environ["SPOREFIELD_HOME"]), '{"enabled": ["shipped/gems",]}'
    write(home / "mods.json", damaged)
    assert main(command.split()) == 0
    assert capsys.readouterr().err.count("mods.damaged-1.json") == 1
    assert (home / "mods.damaged-1.json").read_text() == damaged


@pytest.mark.parametrize("command", ["check {}", "referee --mod {}", "--mod {} simulate field"])
def test_a_broken_or_missing_mod_is_named_with_its_line(tmp_path, capsys, command):
    path = one_file(tmp_path, "bad", "\n1 / 0  # here")
    assert main(command.format(path).split()) == 2
    assert f"{path}, line {marked(path)}: ZeroDivisionError" in capsys.readouterr().err
    assert main(command.format(tmp_path / "gone.py").split()) == 2
    assert "no such file" in capsys.readouterr().err


def test_simulation_follows_mods_into_every_process(tmp_path):
    path = with_system(tmp_path, "end", "print('hello')\napi.end_round(world, turn, 1)")
    done = sporefield("simulate", "field", "--games", 4, "--jobs", 2, "--json", "--mod", path)
    assert json.loads(done.stdout)["wins"] == [0, 4]
    path = with_system(tmp_path, "end", "1 / 0  # here")
    done = sporefield("simulate", "field", "--games", 4, "--jobs", 2, "--mod", path)
    assert done.returncode == 2
    assert done.stderr.startswith(f"sporefield: the mod odd failed. {path}, line {marked(path)}")


def test_the_referee_takes_several_mods_by_path_or_name():
    lines = (
        '{"do": "new", "players": 2, "seed": 1}\n{"do": "actions"}\n{"do": "bot", "level": "easy"}'
    )
    done = sporefield(
        "referee", "--mod", EXAMPLES["puffball"] / "systems.py", "--mod", "ice", stdin=lines
    )
    new, actions, bot = map(json.loads, done.stdout.splitlines())
    assert "i" in "".join(new["position"]["terrain"])
    assert {"deploy puffball:puffball a1", bot["action"]} <= set(actions["actions"])


@pytest.mark.slow
def test_the_tutorial_runs_as_printed(tmp_path, monkeypatch):
    first, second, third = printed("modding.md")
    path = write(tmp_path / "stinkhorn.py", first)
    assert modded("5 | .\n a", path).rules.roles["stinkhorn:stinkhorn"] == 1
    write(path, first[: first.index("def plugin")] + second + "\n\n" + third)
    opening = Round.new(2, 0, rules=(rules := modded("5 | .\n a", path).rules)).position()
    enemy = diagram("3 | S1\n c")
    round_ = Round(replace(enemy, gangs=(opening.gangs[0], enemy.gangs[1])), rules=rules)
    play(round_, "deploy stinkhorn:stinkhorn b2", "pass", "stinkhorn:reek b2")
    assert caps(round_, 1) == "Sc3*"
    assert offered(play(round_, "pass"), "stinkhorn") == []
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "modding.md").read_text("utf-8")
    commands = re.search(r"```sh\n(sporefield check stinkhorn.*?)```", page, re.S)
    assert [main(shlex.split(line)[1:]) for line in commands[1].splitlines()] == [0, 0]


def test_the_reference_holds_every_name_and_every_system():
    page = " ".join(re.findall(r"`([^`\n]+)`", (ROOT / "docs" / "api.md").read_text("utf-8")))
    names = (*api.__all__, *CORE.schedule.steps, *CORE.schedule.systems())
    assert [name for name in names if not re.search(rf"\b{name}\b", page)] == []
