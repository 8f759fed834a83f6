"""install.sh, from folders with awkward names."""

import configparser
import os
import re
import shutil
import subprocess

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("release")]


def install(folder, home, *arguments, **variables):
    environment = {"PATH": os.defpath, "HOME": str(home), **variables}
    return subprocess.run([folder / "install.sh", *arguments], env=environment).returncode


def command_in(entry):
    """Reads Exec as the Desktop Entry Specification says to."""
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(entry, "utf-8")
    line = re.sub(r"\\(.)", lambda m: {"\\": "\\"}[m[1]], parser["Desktop Entry"]["Exec"])
    word = r'"((?:[^"`$\\]|\\["`$\\])*)"|([\w/-]+)'
    assert re.fullmatch(rf"(?:(?:{word})(?: |$))+", line)
    words = [re.sub(r"\\(.)", r"\1", quoted or bare) for quoted, bare in re.findall(word, line)]
    return [re.sub("%(.?)", lambda m: {"%": "%"}[m[1]], word) for word in words]


def test_it_adds_an_entry_and_an_icon_and_removes_them(release, tmp_path):
    assert install(release, tmp_path) == 0
    data = tmp_path / ".local/share"
    assert command_in(data / "applications/sporefield.desktop") == [str(release / "sporefield")]
    assert (data / "icons/hicolor/256x256/apps/sporefield.png").is_file()
    assert install(release, tmp_path, "--remove") == 0
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("name", ['Zoé\'s "games"', "$HOME `id` a\\b", "100% fun=%f $0"])
def test_the_entry_starts_the_game_from_any_folder(release, tmp_path, name):
    folder, data = tmp_path / name, tmp_path / "my data"
    folder.mkdir()
    for file in ("install.sh", "sporefield.png"):
        shutil.copy(release / file, folder)
    (folder / "sporefield").write_text('#!/bin/sh\nprintf %s "$0" "$@"\n')
    (folder / "sporefield").chmod(0o755)
    assert install(folder, tmp_path, XDG_DATA_HOME=str(data)) == 0
    command = command_in(data / "applications/sporefield.desktop")
    assert subprocess.check_output(command) == bytes(folder / "sporefield")


def test_an_unknown_option_changes_nothing(release, tmp_path):
    assert install(release, tmp_path, "--help") == 2
    assert list(tmp_path.iterdir()) == []
