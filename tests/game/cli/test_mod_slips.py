"""A modder's slips on the command line get a message that can be acted on."""

import io
import json
import os
import zipfile
from pathlib import Path

import pytest

from game.cli.main import main
from tests.modding import write

MISSPELT = 'def plugin(rules):\n    rules.add_rol("odd:one", 1)\n'
FAILS_TO_REFUSE = """def refuse(choice, action):
    raise ValueError(__file__)
def plugin(rules):
    rules.add_action("odd:wave TILE", lambda choice: [], print, refuse)
"""


def zipped(folder, code):
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / "odd.zip", "w") as archive:
        archive.writestr("odd.py", code)
    return str(folder / "odd.zip")


@pytest.mark.parametrize("command", [["check"], ["simulate", "field", "--mod"]])
def test_a_fault_in_a_zip_is_placed_by_the_zips_name(tmp_path, capsys, command):
    assert main([*command, zipped(tmp_path, MISSPELT)]) == 2
    assert f"failed. {Path('odd.zip', 'odd.py')}, line 2: " in capsys.readouterr().err


def test_the_list_places_a_fault_in_a_zip_by_the_zips_name(capsys):
    zipped(Path(os.environ["SPOREFIELD_HOME"], "mods"), "def plugin(:\n")
    assert main(["mods", "list"]) == 0
    assert f"  {Path('odd.zip', 'odd.py')}, line 1: " in capsys.readouterr().out


@pytest.mark.parametrize("text", ["[inkcap]\nstep = 2\n", "[inkcap]\nstep = {two}\n"])
def test_checking_one_file_of_a_data_mod_points_to_its_folder(tmp_path, monkeypatch, capsys, text):
    write(tmp_path / "inkcap" / "roles.toml", text)
    monkeypatch.chdir(tmp_path)
    assert main(["check", "inkcap/roles.toml"]) == 2
    assert capsys.readouterr().err.endswith("Check the mod's folder: sporefield check inkcap\n")


def test_a_mod_outside_the_mods_folder_cannot_be_enabled(tmp_path, monkeypatch, capsys):
    write(tmp_path / "inkcap" / "roles.toml", "[inkcap]\n")
    monkeypatch.chdir(tmp_path)
    assert main(["mods", "enable", "inkcap"]) == 2
    assert 'Move it there, or run "sporefield --mod inkcap"' in capsys.readouterr().err


def test_the_referee_places_a_fault_in_a_zip_by_the_zips_name(tmp_path, monkeypatch, capsys):
    requests = b'{"do": "new", "players": 2}\n{"do": "play", "action": "odd:wave a1"}\n'
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(requests)))
    assert main(["referee", "--mod", zipped(tmp_path, FAILS_TO_REFUSE)]) == 0
    error = json.loads(capsys.readouterr().out.splitlines()[-1])["error"]
    inside = Path("odd.zip", "odd.py")
    assert error.endswith(f"failed. {inside}, line 2: ValueError: {inside}")
