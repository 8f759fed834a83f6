"""A mod loads however it was zipped, nested or renamed, and what is passed over is named."""

import io
import shutil
import stat
import wave
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from components.world import EVERYTHING
from game.base.mod_errors import ModError
from game.base.running_mods import running
from game.cli.main import main
from game.formats.save_summary import summary_of
from game.mods import archives, plugins, sound_files, starting
from game.mods.files import read_mod
from game.mods.look import icon_of
from game.mods.plugins import rules_of
from game.storage.mod_library import ModLibrary
from resources import art
from resources.mod_assets import active_assets
from tests.game.mods.test_updates import resumed
from tests.mod_updates import TOLL, begun_party, stored
from tests.modding import EXAMPLES, marked, one_file, start, write

THORN = 'def plugin(rules):\n    rules.add_role("thorns:thorn", 1)\n'
TONE = Path(__file__).with_name("tone.ogg")  # a quarter of a second of A, at half volume


def zip_of(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def folder_of(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def png(width, height):
    Image.new("RGB", (width, height), "lime").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("make", [folder_of, zip_of])
@pytest.mark.parametrize(
    "files",
    [
        {"dl (1).py": THORN},
        {"mod.toml": "", "rules.py": THORN, "README.md": "Hello"},
        {"a-main/b/mod.toml": "", "a-main/b/rules.py": THORN, "a-main/setup.py": "1 / 0"},
        {"b/rules.py": THORN, "__MACOSX/b/._rules.py": "\0", "b/.DS_Store": "", "Thumbs.db": ""},
    ],
)
def test_it_is_the_same_mod_in_any_wrapping(tmp_path, make, files):
    original = read_mod(write(tmp_path / "thorns.py", THORN))
    make(tmp_path / "mods" / ("x (2).zip" if make is zip_of else "x-main"), files)
    library = ModLibrary(tmp_path)
    listing = library.named("thorns")
    assert (library.start(), running()) == ([], ())
    library.switch(listing)
    assert library.start() == []
    [mod] = running()
    assert (mod.name, mod.digest, mod.unused) == ("thorns", original.digest, ())
    assert "thorns:thorn" in rules_of(running()).roles


@pytest.mark.parametrize(
    ("file", "code", "name"),
    [
        ("dl (1)", THORN, "thorns"),
        ("dl", 'M = "thorns"\nT = f"{M}:t"\ndef plugin(r): r.add_role(T, 1)', "thorns"),
        ("dl", 'def plugin(r): r.schedule.add("end", "thorns" + ":t", 1)', "thorns"),
        ("dl", 'def plugin(r): r.add_ground("t", name="thorns:t")', "thorns"),
        ("quiet - Copy (2)", "", "quiet_copy_2"),
        ("quiet-v1.2", "", "quiet_v1_2"),
        ("quiet-2", "", "quiet_2"),
        ("dl (1)", 'def plugin(r): r.add_role("dl_1:t", 1)', "dl_1"),
        ("quiet", 'ICE = "ice:ice"\ndef plugin(r): r.add_limit(lambda c, it: it)', "quiet"),
        ("skin", 'NEEDS = ["ice"]\ndef dress(l): l.add_text("ice:ice", name="x")', "skin"),
    ],
)
def test_the_name_comes_from_the_ids_and_then_from_the_file(tmp_path, file, code, name):
    assert read_mod(write(tmp_path / f"{file}.py", code)).name == name


@pytest.mark.parametrize("label", ["quiet - Copy (2)", "quiet-v1.2", "quiet-main"])
def test_a_zip_or_a_bare_folder_loses_what_downloading_added_to_its_name(tmp_path, label):
    paths = (
        zip_of(tmp_path / "a.zip", {f"{label}.py": ""}),
        zip_of(tmp_path / "b.zip", {f"{label}/mod.toml": ""}),
        folder_of(tmp_path / label, {"roles.toml": ""}),
    )
    assert [read_mod(path).name for path in paths] == ["quiet"] * 3


def test_one_file_in_a_folder_keeps_its_details(tmp_path):
    mod = read_mod(folder_of(tmp_path / "x", {"a.py": f'VERSION = "2"\nNEEDS = ["ice"]\n{THORN}'}))
    assert (mod.name, mod.version, mod.needs[0].name) == ("thorns", "2", "ice")


@pytest.mark.parametrize("code", [TOLL, "def plugin(rules): rules.add_limit(lambda c, it: it)"])
def test_a_save_opens_after_its_mod_is_renamed_and_zipped(tmp_path, code):
    start(path := one_file(tmp_path, "toll", code))
    save = stored(party := begun_party())
    start(zip_of(tmp_path / "x.zip", {"download (1).py": path.read_text()}))
    assert summary_of(save).missing_mods == ()
    assert resumed(save).round.view(EVERYTHING) == party.round.view(EVERYTHING)


def link():
    entry = zipfile.ZipInfo("link.py")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../../../out.py": ""}, "outside the mod's folder"),
        ({"a\\..\\..\\..\\..\\out.py": ""}, "outside the mod's folder"),
        ({"C:/out.py": ""}, "outside the mod's folder"),
        ({"art/NUL.svg": ""}, "not a name that every system allows"),
        ({link(): "elsewhere"}, "is a link"),
        ({"a.py": "", "A.py": ""}, "two files called"),
        ({"a": "", "a/b.py": ""}, "could not be unpacked"),
        ({"a.py": " " * 9001}, "unpacks to more than 9,000 bytes"),
        ({f"{n}.py": "" for n in range(11)}, "more than 10 files"),
        ({"a/mod.toml": "", "b/mod.toml": ""}, "several mods (a, b)"),
        ({"photo.jpg": ""}, "holds no mod"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_beyond_the_limits_is_refused(tmp_path, monkeypatch, files, cause):
    monkeypatch.setattr(archives, "LARGEST_MOD", 9000)
    monkeypatch.setattr(archives, "MOST_ENTRIES", 10)
    with pytest.raises(ModError) as caught:
        read_mod(zip_of(tmp_path / "x.zip", files))
    assert cause in caught.value.cause


def test_an_absolute_path_in_a_zip_is_not_written(tmp_path):
    with pytest.raises(ModError, match="outside the mod's folder"):
        read_mod(zip_of(tmp_path / "x.zip", {str(tmp_path / "out.py"): ""}))
    assert not (tmp_path / "out.py").exists()


def test_any_damage_to_a_zip_gives_a_message(tmp_path):
    data, refused = zip_of(tmp_path / "x.zip", {"thorns.py": THORN}).read_bytes(), 0
    for place in range(len(data)):
        (tmp_path / "x.zip").write_bytes(data[:place] + b"\xfe" + data[place + 1 :])
        try:
            assert read_mod(tmp_path / "x.zip").code[0][1] == THORN
        except ModError:
            refused += 1
    assert refused > len(data) / 2


def test_pack_makes_a_zip_of_the_same_mod(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(folder := shutil.copytree(EXAMPLES["ice"], tmp_path / "draft"))
    folder_of(folder, {".git/config": "", "README.md": "Hello", "sounds/a.mp3": ""})
    packs = []
    for _ in range(2):  # the first zip is not packed into the second
        assert main(["mods", "pack", "."]) == 0
        packs.append((folder / "ice-1.0.zip").read_bytes())
    names = zipfile.ZipFile(io.BytesIO(packs[0])).namelist()
    assert (packs[0], "ice/README.md" in names, ".git" in str(names)) == (packs[1], True, False)
    assert "sounds/a.mp3 is passed over" in capsys.readouterr().err
    [mod] = start(folder / "ice-1.0.zip")
    assert (mod.digest, "ice:ice" in active_assets().art) == (read_mod(folder).digest, True)
    assert main(["simulate", "dice-run", "--games", "1", "--mod", "ice-1.0.zip"]) == 0
    assert main(["mods", "pack", ".", "--out", "systems.py"]) == 2


def test_a_packed_file_keeps_its_name_when_the_zip_is_renamed(tmp_path):
    path = write(tmp_path / "quiet.py", "")
    assert main(["mods", "pack", str(path), "--out", str(tmp_path / "other.zip")]) == 0
    assert read_mod(tmp_path / "other.zip").name == "quiet"


def test_each_file_that_is_passed_over_is_named_with_its_remedy(tmp_path):
    remedies = {
        "note.py.txt": "Rename it to note.py",
        "mod.toml.txt": "Rename it to mod.toml",
        "sounds/boom.mp3": "WAV or an OGG",
        "sounds/talk.ogg": "not OGG Vorbis",
        "art/a.jpg": "SVG or a PNG",
        "art/thorn.png": "thorn.svg is used instead",
        "art/test_tube.svg": "marks a test",
        "thorn.svg": "only in the folder art",
        "rules (Mara's conflicted copy 2026-01-02).py": "conflict copy of rules.py",
        "rules.sync-conflict-20260102-101112-ABCDEFG.py": "conflict copy of rules.py",
        "rules - Copy.py": "a copy of rules.py",
    }
    used = {"mod.toml": "", "rules.py": f"{THORN}# names.csv", "names.csv": "", "LICENSE": ""}
    used["art/thorn.svg"] = '<svg viewBox="0 0 9 9"/>'
    [mod] = start(folder_of(tmp_path / "x", dict.fromkeys(remedies, THORN) | used))
    assert dict(mod.unused).keys() == remedies.keys()
    assert [file for file, reason in mod.unused if remedies[file] not in reason] == []


def test_so_is_each_in_the_mods_folder(tmp_path):
    remedies = {
        "note.py.txt": "Rename it to note.py",
        "song.mp3": "a .py file, a folder or a .zip",
        "mod.toml": "a folder of its own",
        "thorns (conflicted copy).py": "conflict copy of thorns.py",
        "x": "Rename it to mod.toml",
    }
    files = [*list(remedies)[:-1], "x/mod.toml.txt", "thorns.py", "README.txt", ".DS_Store"]
    folder_of(tmp_path / "mods", dict.fromkeys(files, THORN))
    causes = {
        it.path.name: it.fault.cause for it in ModLibrary(tmp_path).own_listings() if it.fault
    }
    assert causes.keys() == remedies.keys()
    assert [file for file, cause in causes.items() if remedies[file] not in cause] == []


def test_turning_on_one_copy_of_a_mod_turns_off_the_other(tmp_path):
    folder_of(tmp_path / "mods", {"thorns (1).py": f"VERSION = 2\n{THORN}", "thorns.py": THORN})
    library = ModLibrary(tmp_path)
    library.scan()
    for number, version in ((1, "1.0"), (0, "2")):
        library.switch(library.listings[number])
        assert (library.start(), [mod.version for mod in running()]) == ([], [version])


def test_a_png_is_fitted_to_a_tile(tmp_path):
    folder = folder_of(tmp_path / "x", {"art/Wide.PNG": png(2000, 1000), "art/icon.png": png(8, 8)})
    start(folder)
    image = art.rasterise(active_assets().art["x:wide"], 1).image
    assert (image.getbbox(), image.getpixel((50, 50))) == ((0, 25, 100, 75), (0, 255, 0, 255))
    assert icon_of(folder) == active_assets().art["x:icon"]


@pytest.mark.parametrize(
    ("file", "data", "cause"),
    [
        ("art/a.png", png(5000, 1), "4096 pixels"),
        ("art/a.png", png(99, 99)[:60], "damaged"),
        ("art/!.png", png(9, 9), "must be an id"),
        ("sounds/a.ogg", TONE.read_bytes()[:100], "damaged"),
        ("sounds/a.ogg", TONE.read_bytes(), "may last at most"),
    ],
    ids=["huge", "cut", "nameless", "cut sound", "long"],
)
def test_a_png_or_ogg_that_cannot_be_used_is_passed_over(tmp_path, monkeypatch, file, data, cause):
    monkeypatch.setattr(sound_files, "LONGEST_SECONDS", 0.1)
    [mod] = start(folder_of(tmp_path / "x", {"mod.toml": "", file: data}))
    assert cause in dict(mod.unused)[file]


def test_text_and_a_far_off_view_box_are_drawn(tmp_path):
    files = {
        f"art/{name}.svg": f'<svg viewBox="0 0 100 100"><text y="80" font-size="60" {font}>{text}'
        "</text></svg>"
        for name, font, text in (
            ("a", "", "Hi"),
            ("b", 'font-family="Arial"', "Hi"),
            ("c", "", "菌"),
        )
    }
    files["art/far.svg"] = (
        '<svg viewBox="900 -900 800 800"><rect x="900" y="-900" width="400" height="800"/></svg>'
    )
    start(folder_of(tmp_path / "x", files))
    inked = {it: art.rasterise(svg, 1).image.getbbox() for it, svg in active_assets().art.items()}
    assert inked["x:far"] == (0, 0, 50, 100)
    assert inked["x:a"] == inked["x:b"] != inked["x:c"]
    assert None not in inked.values()


def test_an_ogg_and_a_24_bit_wav_become_plain_sound(tmp_path):
    with wave.open(deep := io.BytesIO(), "wb") as file:
        file.setparams((1, 3, 48000, 0, "NONE", ""))
        file.writeframes(b"\0\0\x40" * 12000)
    files = {"sounds/a.ogg": TONE.read_bytes(), "sounds/b.wav": deep.getvalue()}
    start(folder_of(tmp_path / "x", files))
    for name in ("x:a", "x:b"):
        with wave.open(io.BytesIO(active_assets().sounds[name])) as file:
            seconds = file.getnframes() / file.getframerate()
            peak = np.frombuffer(file.readframes(99_999), np.int16).max() / 2**15
        assert (seconds, peak) == (pytest.approx(0.25, abs=0.01), pytest.approx(0.5, abs=0.1))


def test_a_numbered_field_is_a_field_of_its_own(tmp_path):
    folder = shutil.copytree(EXAMPLES["ice"], tmp_path / "ice")
    shutil.copy(folder / "fields" / "rink.txt", folder / "fields" / "rink (2).txt")
    assert {"ice:rink", "ice:rink_2"} <= set(rules_of(start(folder)).fields)


def test_blank_lines_and_a_renamed_field_are_reloaded(tmp_path):
    folder = shutil.copytree(EXAMPLES["ice"], tmp_path / "ice")
    start(folder)
    (folder / "fields" / "rink.txt").rename(folder / "fields" / "pond.txt")
    assert "ice:pond" in rules_of(start(folder)).fields
    for gap in ("", "\n\n"):
        path = one_file(tmp_path, "m", f'def plugin(r):\n{gap}    r.add_role("m:m", 99)  # here')
        [fault] = starting.start([read_mod(path)]).values()
        assert fault.where.line == marked(path)


def test_each_of_many_mods_is_plugged_in_once(tmp_path, monkeypatch):
    called, call = [], plugins.call
    monkeypatch.setattr(plugins, "call", lambda *given: (called.append(given[0]), call(*given)))
    code = 'def plugin(rules): rules.add_role("m{}:role", 1)'
    mods = start(*(write(tmp_path / f"m{n}.py", code.format(n)) for n in range(50)))
    assert called == list(mods)


def test_an_error_in_the_games_own_code_is_put_down_to_the_right_mod(tmp_path):
    codes = {"a": "pass", "b": "rules.roles = None", "c": "pass"}
    paths = [write(tmp_path / f"{n}.py", f"def plugin(rules): {it}") for n, it in codes.items()]
    [fault] = starting.start(map(read_mod, paths), dressed=True).values()
    assert (fault.where.mod, [mod.name for mod in running()]) == ("b", ["a", "c"])
