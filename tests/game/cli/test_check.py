"""`check` knows a file by its contents, warns of small mistakes, and names every cause."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from game.base.file_warnings import collected_warnings
from game.cli import check as check_command
from game.cli.main import main
from game.formats.recognising import FileKind, recognise
from game.formats.table.games import game_of
from levels.table_games import blank_game, game_texts
from tests.modding import ROOT, one_file, write

SAMPLES = ROOT / "tests" / "samples"
KINDS = {
    "game-1.toml": (FileKind.GAME, "the game"),
    "game-2.toml": (FileKind.GAME, "the game Ghost Dash"),
    "game-box-1.png": (FileKind.GAME_BOX, "Ghost Dash in this picture, with 2 Shroomiez"),
    "shroom-1.json": (FileKind.SHROOM, "the Shroom Zoë"),
    "shroom-card-1.png": (FileKind.CARD, "on this card"),
    "shroom-2.json": (FileKind.SHROOM, "the Shroom Topsy"),
    "shroom-card-2.png": (FileKind.CARD, "on this card"),
    "replay-1.json": (FileKind.REPLAY, "the replay of the field game"),
    "table-replay-1.json": (FileKind.REPLAY, "the replay of"),
    "party-1.json": (FileKind.PARTY_SAVE, "the save of the field game"),
    "table-1.json": (FileKind.TABLE_SAVE, "the save of"),
    "settings-1.json": (FileKind.SETTINGS, "settings.json"),
    "records-1.json": (FileKind.RECORDS, "records.json"),
    "puzzles-1.json": (
        FileKind.PUZZLE_PROGRESS,
        "days played: 7; best streak: 3; blunders",
    ),
    "profile-1.json": (FileKind.PROFILE, "profile.json"),
    "mods-1.json": (FileKind.MOD_LIST, "mods.json"),
    "test-1.json": (FileKind.TEST_REPORT, "a test report"),
}
OWN_FILES = (
    FileKind.SETTINGS,
    FileKind.RECORDS,
    FileKind.PROFILE,
    FileKind.MOD_LIST,
    FileKind.TEST_REPORT,
)
WINS = '[[rules]]\nwhen = "turn starts"\ndo = "win"\n'
SHORT_DECK = f"setup = {{ cards = 12 }}\n{WINS}"  # of 44 cards
LONG_NAME = "x" * 300


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.fixture
def quick_mod_checks(monkeypatch):
    monkeypatch.setattr(check_command, "check_mods", lambda mod, others: ["everything"])


def zipped(*names):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "")
    return file.getvalue()


@pytest.mark.parametrize("sample", KINDS)
def test_a_file_is_known_whatever_it_is_called(run, tmp_path, sample):
    kind, words = KINDS[sample]
    for name in ("game.toml.txt", "shroom.json", "a.png", "b.py", "c.zip", "mod.toml", "plain"):
        assert recognise(Path(shutil.copy(SAMPLES / sample, tmp_path / name))).kind is kind
    status, out, err = run("check", tmp_path / "game.toml.txt")
    assert status == (2 if kind in OWN_FILES else 0)
    assert words in (err if status else out)


@pytest.mark.parametrize("sample", sorted(set(KINDS) - {"mods-1.json"}))
def test_a_file_that_is_cut_short_keeps_its_kind(tmp_path, sample):
    data = (SAMPLES / sample).read_bytes()
    (path := tmp_path / "file.dat").write_bytes(data[: len(data) * 9 // 10])
    assert recognise(path).kind is KINDS[sample][0]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
@pytest.mark.parametrize("sample", ["game-1.toml", "shroom-1.json", "table-1.json"])
def test_a_file_is_known_as_an_editor_saved_it(run, tmp_path, sample, encoding):
    (path := tmp_path / "file.txt").write_text((SAMPLES / sample).read_text("utf-8"), encoding)
    assert KINDS[sample][1] in run("check", path)[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('name = "Mine\n' + WINS, "line 1"),
        ('turns = "all together"\n[setup]\ngems = 1', "a game needs from 1 to 60 rules"),
        ('{"name": "Pip",\n"creature": "fox" "colour": "red"}', "line 2"),
        ('{"version": 9, "wins": [], "replay": {}}', "newer version"),
    ],
)
def test_a_damaged_file_gets_the_error_of_its_kind(run, tmp_path, text, cause):
    status, _, err = run("check", write(tmp_path / "file.dat", text))
    assert (status, cause in err, "seems to be" in err) == (2, True, False)


@pytest.mark.parametrize(
    ("data", "seems"),
    [
        (b"", "empty"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b"RIFF\0\0\0\0WEBP", "loses its Shroom"),
        (b"%PDF-1.4", "PDF"),
        (b"{\\rtf1 [[rules]]}", "word processor"),
        (zipped("word/document.xml"), "word processor"),
        (zipped("holiday.jpg"), "no mod in it"),
        (zipped("mod.toml")[:40], "partly downloaded"),
        (b"<!DOCTYPE html>", "web page"),
        (b'{"name": "left-pad", "version": "1.0", "main": "index.js"}', "JSON"),
        (b'[project]\nname = "other"', "TOML"),
        (b"import os\n", "Python"),
        (b"Milk, eggs", "plain text"),
        (bytes(range(256)), "binary"),
    ],
    ids=range(14),
)
def test_anything_else_is_refused_with_what_it_seems_to_be(run, tmp_path, data, seems):
    (path := tmp_path / "file").write_bytes(data)
    status, _, err = run("check", path)
    assert (status, seems in err, "a replay, a save or a mod" in err) == (2, True, True)


def test_a_huge_file_is_refused_without_being_read(run, tmp_path):
    with (path := tmp_path / "game.toml").open("wb") as file:
        # It takes no room on the disk, except on Windows, which writes every zero.
        file.truncate(50_000_000 if sys.platform == "win32" else 50_000_000_000)
    assert "larger than 8,000,000 bytes" in run("check", path)[2]


@pytest.mark.parametrize("sample", ["party-1.json", "table-1.json"])
def test_no_move_of_an_unfinished_game_is_printed(run, tmp_path, sample):
    stored = json.loads((SAMPLES / sample).read_text("utf-8"))
    status, out, _ = run("check", SAMPLES / sample)
    assert status == 0
    assert not any(move in out.partition("found")[2] for move in stored["replay"]["moves"])
    stored["replay"]["moves"][-1] = "deploy leader z9"
    for contents in (stored, {"version": 2} | stored["replay"]):
        status, out, err = run("check", write(tmp_path / "file", json.dumps(contents)))
        assert (status, "is against the rules" in err, "z9" in out + err) == (2, True, False)


def test_a_replay_is_checked_with_the_mods_that_are_on(run):
    assert "needs the mod gems" in run("check", SAMPLES / "table-replay-2.json")[2]
    assert run("check", SAMPLES / "table-replay-2.json", "--mod", SAMPLES / "mod-1")[0] == 0
    shutil.copytree(SAMPLES / "mod-1", Path(os.environ["SPOREFIELD_HOME"], "mods", "gems"))
    run("mods", "enable", "gems")
    assert run("check", SAMPLES / "table-replay-2.json")[0] == 0


def test_a_mod_is_known_in_each_of_its_forms(run, tmp_path, quick_mod_checks):
    folder = SAMPLES / "mod-1"
    for asked in (folder, folder / "mod.toml", folder / "words.py", one_file(tmp_path, "a", "")):
        assert "no mistakes found in the mod" in run("check", asked)[1]
    (tmp_path / "download").write_bytes(zipped("thorns/mod.toml"))
    shutil.copy(tmp_path / "a.py", tmp_path / "a.py.txt")
    shutil.copy(folder / "mod.toml", tmp_path / "about.txt")
    (tmp_path / "photos").mkdir()
    assert "the mod thorns" in run("check", tmp_path / "download")[1]
    assert "must end in .py" in run("check", tmp_path / "a.py.txt")[2]
    assert "must be named mod.toml" in run("check", tmp_path / "about.txt")[2]
    assert "a folder with no mod in it" in run("check", tmp_path / "photos")[2]


def test_a_game_or_a_mod_is_found_by_its_name(run, quick_mod_checks):
    assert "no mistakes found in the game Dice Run" in run("check", "Dice run")[1]
    assert "no mistakes found in the mod ice" in run("check", "ice")[1]
    assert 'there is no game, mod or file "chess"' in run("check", "chess")[2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f'name = "Cap 🍄"\n{WINS}', '"name" has the letter 🍄 (U+1F344)'),
        (f'about = "สวัสดี"\n{WINS}', '"about" has'),
        (f'notes = ["Fine", "🎲"]\n{WINS}', '"notes" has'),
        (f'{WINS}may = "🎲"', "rule 1 has"),
        (f'{WINS}{WINS}name = "🎲"', "rule 2 has"),
        (WINS.replace('"win"', '["earn the title Kingส", "win"]'), "rule 1 has"),
        (SHORT_DECK, "deck of 44 cards, which is too small for 4 players or more"),
        (f"fewest_players = 5\n{SHORT_DECK}", "for 5 players or more"),
    ],
    ids=range(8),
)
def test_a_small_mistake_is_a_warning_every_time(run, tmp_path, text, words):
    path = write(tmp_path / "mine.toml", text)
    for _ in range(2):  # the second time, the game is in the cache
        status, out, err = run("check", path)
        warning, verdict = out.splitlines()
        assert (status, err, warning.startswith("warning:"), words in warning) == (
            0,
            "",
            True,
            True,
        )
        assert verdict.endswith("opens, with 1 warning.")


def test_sound_games_have_no_warnings():
    just_enough = f'name = "Грибы 蘑菇"\nmost_players = 4\nsetup = {{ cards = 11 }}\n{WINS}'
    with collected_warnings() as warnings:
        for text in (*game_texts().values(), blank_game(), just_enough):
            game_of(text)
    assert warnings == []


def test_other_commands_warn_on_standard_error(run, tmp_path):
    path = write(tmp_path / "mine.toml", SHORT_DECK)
    status, out, err = run("simulate", path, "--games", 2, "--json")
    assert (status, json.loads(out)["games"], err.count("warning: My game deals")) == (0, 2, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize(
    ("command", "unbuffered", "cause"),
    [
        ("check tests/samples/shroom-1.json >/dev/full", "", "No space left on device"),
        ("mods list >/dev/full", "1", "No space left on device"),
        ("--version >/dev/full", "", "No space left on device"),
        ("mods list >&-", "", "it is closed"),
    ],
)
def test_output_that_cannot_be_written_gives_its_cause(command, unbuffered, cause):
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m game {command}', sys.executable],
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert done.stderr == f"sporefield: standard output could not be written: {cause}\n"


@pytest.mark.parametrize(
    "command",
    [
        "print war --out {}.pdf",
        "record --out {}.gif",
        "print {}.toml",
        "simulate {}.toml",
        "check {}",
        "check {}.py",
        "replay {}",
        "record {}",
        "referee --mod {}",
        "mods new {}",
    ],
)
def test_a_path_that_the_system_refuses_gives_its_cause(run, tmp_path, command):
    if sys.platform == "win32":  # it has no cause of its own for a long name, and a link is rare
        causes = {LONG_NAME: "(?i)no such file|not found|cannot find|invalid|syntax is incorrect"}
    else:
        (tmp_path / "loop").symlink_to(tmp_path / "loop")
        causes = {LONG_NAME: "File name too long", "loop/a": "Too many levels of symbolic links"}
    for name, cause in causes.items():
        status, _, err = run(*command.format(tmp_path / name).split())
        assert (status, bool(re.search(cause, err))) == (2, True), err


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name cannot be any bytes")
def test_a_mod_folder_whose_name_is_not_utf_8_works(run):
    home, name = Path(os.environ["SPOREFIELD_HOME"]), os.fsdecode(b"caf\xe9")
    write(home / "mods" / name / "mod.toml", 'about = "Quiet"')
    write(home / "mods" / name / "code.py", "def plugin(rules): pass")
    write(home / "mods" / f"{name}2" / "mod.toml", "about =")
    assert run("mods", "enable", name)[0] == 0
    status, out, _ = run("mods", "list")
    assert (status, " on " in out, "not TOML" in out) == (0, True, True)
    assert "not TOML" in run("check", home / "mods" / f"{name}2")[2]
