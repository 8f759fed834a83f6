"""Errors and the commands' output follow the language, and what programs read stays English."""

import errno
import io
import json
import os
import re
import sys
import zipfile

import pytest

from game.base.crash_log import write_log
from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.base.mod_errors import ModError, Where
from game.cli.main import main
from game.cli.output import fit_streams_to_language
from game.formats.field.party_saves import SavedParty
from game.formats.profile import SoloProfile
from game.formats.records import Records
from game.formats.settings_reading import read_settings
from game.formats.table.games import game_of
from game.mods.files import read_mod
from resources import words
from resources.foreign_errors import system_cause
from resources.phrase_files import shipped_phrases
from resources.pseudo_language import stretched
from resources.words import speaking, use_language
from tests.modding import ROOT

SAMPLES = ROOT / "tests" / "samples"
RULE = '[[rules]]\nwhen = "turn starts"\ndo = "win"\n'
# Every word of `en-xa` has an accent, so these can only come from English in the code.
PLAIN = re.compile(
    r"\b(a|an|and|are|at|be|cannot|for|from|has|in|is|it|line|must|no|not|of|on|or|the|to|with"
    r"|warning|invalid|expected|file|game|gang|player|rule|turn|won)\b",
    re.IGNORECASE,
)


def edited(sample, *path, to):
    stored = holder = json.loads((SAMPLES / sample).read_text("utf-8"))
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = to
    return json.dumps(stored)


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


BAD_FILES = {
    "cut.json": '{"round": "1", "moves": [',
    "curly.json": '{“round”: "1", "moves": []}',
    "newer.json": edited("replay-1.json", "version", to=99),
    "kind.json": edited("replay-1.json", "players", 0, "badge", to=[]),
    "key.json": edited("replay-1.json", "players", 0, to={"nmae": "Al"}),
    "move.json": edited("replay-1.json", "moves", 0, to="fly"),
    "rows.json": edited("replay-1.json", "position", "terrain", to=["."]),
    "tile.json": edited("replay-1.json", "position", "gangs", 0, "homes", to=["z99"]),
    "mods.json": edited("replay-1.json", "mods", to=[{"name": "x", "version": "1", "digest": ""}]),
    "phase.json": edited("party-1.json", "phase", to="x"),
    "guest.json": edited("party-1.json", "guests", 0, "backing", to="Zed"),
    "wins.json": edited("table-1.json", "wins", to=[]),
    "inner.json": edited("table-replay-1.json", "game", to="x = ["),
    "date.json": edited("puzzles-1.json", "shown", to={"x": "soon"}),
    "colour.json": edited("shroom-2.json", "colour", to="x"),
    "paint.json": edited("shroom-2.json", "paint", to="AAAA"),
    "skin.json": edited("shroom-2.json", "skin", to="x"),
    "cut.png": b"\x89PNG\r\n\x1a\n1234",
    "value.toml": f"name = Snap\n{RULE}",
    "twice.toml": f"{RULE}do = 'win'\n",
    "quote.toml": f'name = "Snap\n{RULE}',
    "deed.toml": RULE.replace("win", "wim"),
    "when.toml": RULE.replace("starts", "stars"),
    "misplaced.toml": f"{RULE}dice = 2\n",
    "number.toml": f"pieces = {{ dice = 99 }}\n{RULE}",
    "needs.toml": RULE.replace("win", "move 2 spaces"),
    "damaged.zip": zipped({"mod.toml": "x" * 99}).replace(b"xxxx", b"yyyy", 1),
    "outside.zip": zipped({"../mod.toml": ""}),
    "version.zip": zipped({"mod.toml": 'version = "x"'}),
    "needs.zip": zipped({"mod.toml": 'needs = ["x"]'}),
    "setting.zip": zipped({"mod.toml": "[settings.size]\nmin = 1"}),
    "bare.zip": zipped({"roles.toml": "[hopper]\njumps = maybe"}),
    "step.zip": zipped({"roles.toml": "[hopper]\nstep = 9", "x.mp3": ""}),
    "letter.zip": zipped({"tiles.toml": '[bog]\nletter = "w"'}),
    "field.zip": zipped({"mod.toml": "", "fields/x.txt": "..."}),
    "art.zip": zipped({"mod.toml": "", "art/x.svg": "<svg"}),
    "text.zip": zipped({"mod.toml": "", "replace/text.toml": 'x = "y"'}),
}


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        main(list(map(str, arguments)))
        return "".join(capsys.readouterr())

    return run


def plain_english(output):
    """Find English, leaving out what is quoted from a file and the names of files."""
    return PLAIN.findall(re.sub(r'"[^"\n]*"|\S*[/.]\w\S*', "", output))


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_explained_with_no_english(run, tmp_path, name):
    data = BAD_FILES[name]
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    assert plain_english(english := run("check", name))
    assert "no mistakes" not in english
    assert "sporefield-mods-" not in english
    assert not plain_english(output := run("check", name, "--language", "en-xa")), output


@pytest.mark.parametrize(
    "command",
    [
        ("check", SAMPLES / "replay-1.json"),
        ("simulate", "field", "--games", 1, "--max-turns", 2, "--jobs", 1),
        ("simulate", "field", "--bot", "x"),
        ("mods", "enable", "x"),
        ("mods", "disable", "x"),
        ("review", "x.json"),
        ("review", SAMPLES / "table-replay-1.json"),
        ("record", "--out", "x.txt"),
        ("print", "x.toml", "--out", "x.pdf"),
    ],
    ids=lambda command: command[0],
)
def test_a_command_speaks_no_english(run, command):
    assert plain_english(run(*command))
    assert not plain_english(output := run(*command, "--language", "en-xa")), output


def test_a_bad_setting_is_explained_with_no_english():
    use_language("en-xa")
    _, faults = read_settings({"sound": 500, "window": [1], "keys": {"confirm": 1}, "music": []})
    assert len(faults) == 4
    assert not plain_english(" ".join(faults))


def test_a_move_of_an_unfinished_round_stays_secret_in_any_language(run, tmp_path):
    (tmp_path / "x.json").write_text(edited("party-1.json", "replay", "moves", 0, to="hush"))
    for language in ("en", "en-xa"):
        output = run("check", "x.json", "--language", language)
        assert output.startswith("sporefield: x.json: t")
        assert "hush" not in output


def test_a_games_warnings_are_not_remembered_in_another_language():
    def warnings():
        with collected_warnings() as found:
            game_of(f"name = 'Snap'\nsetup = {{ cards = 12 }}\n{RULE}")
        return " ".join(found)

    assert plain_english(warnings())
    with speaking("en-xa"):
        assert warnings()
        assert not plain_english(warnings())


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EACCES, errno.ENOENT, errno.ELOOP])
def test_the_systems_causes_follow_the_language(number):
    error = OSError(number, os.strerror(number))
    assert system_cause(error) == error.strerror
    use_language("en-xa")
    assert not system_cause(error).isascii()
    assert ("ELOOP" in system_cause(error)) is (number == errno.ELOOP)


def test_a_fault_in_a_zip_names_the_zip_and_the_file_in_it(tmp_path):
    (tmp_path / "odd.zip").write_bytes(BAD_FILES["version.zip"])
    with pytest.raises(BadInputError) as caught:
        read_mod(tmp_path / "odd.zip")
    assert str(caught.value).startswith(f"the mod odd failed. odd.zip{os.sep}mod.toml, line 1: ")


@pytest.mark.parametrize("chosen_by", ["option", "system", "setting"])
def test_what_programs_read_stays_english(run, tmp_path, monkeypatch, chosen_by):
    def answers(*option):
        requests = b'{"cmd": []}\n{"cmd": "load", "position": {"terrain": 1}}\n[]\n'
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(requests)))
        return run("referee", *option), run("review", "x.json", "--json", *option)

    english = answers()
    assert english[0].count('"error"') == 3
    if chosen_by == "system":
        monkeypatch.setenv("LANGUAGE", "en_XA")
    elif chosen_by == "setting":
        (tmp_path / "home").mkdir(exist_ok=True)
        (tmp_path / "home" / "settings.json").write_text('{"version": 1, "language": "en-xa"}')
    option = ("--language", "en-xa") if chosen_by == "option" else ()
    assert not run("review", "x.json", *option).isascii()
    assert answers(*option) == english


def test_the_crash_log_frames_a_mods_failure_in_english(tmp_path):
    use_language("en-xa")
    log = write_log(ModError(Where("odd", "odd.py", 3), "KeyError"), tmp_path)
    assert "the mod odd failed. odd.py, line 3" in log.read_text("utf-8")


def test_good_files_are_read_with_only_the_title_screens_phrases():
    """Launch reads the player's files, and has no time to read every phrase."""
    readers = {"party": SavedParty.read, "profile": SoloProfile.read, "records": Records.read}
    words._best_catalogue.cache_clear()
    words._catalogue.cache_clear()
    shipped_phrases.cache_clear()
    for name, read in (readers | {"settings": read_settings}).items():
        stored = json.loads((SAMPLES / f"{name}-1.json").read_text("utf-8"))
        del stored["version"]
        read(stored)
    assert shipped_phrases.cache_info().currsize == 0


def test_commands_call_shipped_games_and_mods_what_the_screens_do(capsys):
    def printed(language, *arguments):
        assert main(["--language", language, *arguments]) == 0
        return capsys.readouterr().out

    simulated = printed("en-xa", "simulate", "go-fish", "--games", "1", "--max-turns", "2")
    assert simulated.startswith(stretched("Go Fish"))
    springcap = read_mod(ROOT / "mods" / "springcap")
    assert springcap.about not in printed("de", "mods", "list")


@pytest.mark.parametrize(
    ("system", "language", "code_page", "asked_for", "encoding"),
    [
        ("win32", "zh", "cp1252", "", "utf-8"),
        ("win32", "zh", "cp936", "", "cp936"),
        ("win32", "zh", "cp1252", "cp1252", "cp1252"),
        ("win32", "en", "cp1252", "", "cp1252"),
        ("win32", "es", "cp1252", "", "cp1252"),
        ("linux", "zh", "cp1252", "", "cp1252"),
    ],
)
def test_a_pipe_on_windows_gets_utf8_only_if_the_language_needs_it(
    monkeypatch, system, language, code_page, asked_for, encoding
):
    pipes = [io.TextIOWrapper(io.BytesIO(), code_page) for _ in range(2)]
    names = ("platform", "__stdout__", "__stderr__")
    with monkeypatch.context() as patch, speaking(language):
        patch.setenv("PYTHONIOENCODING", asked_for)
        for name, value in zip(names, (system, *pipes), strict=True):
            patch.setattr(sys, name, value)
        fit_streams_to_language()
    assert [pipe.encoding for pipe in pipes] == [encoding] * 2
