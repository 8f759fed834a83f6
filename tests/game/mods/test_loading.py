"""Mods are read, ordered and started, and a broken one is named with its line."""

import random
import shutil

import pytest

from game.base.mod_errors import ModError
from game.base.running_mods import running
from game.mods import starting
from game.mods.files import read_mod
from game.mods.load_order import in_order
from game.mods.plugins import on_the_field, rules_of
from game.storage import mod_library
from game.storage.mod_library import ModLibrary
from resources import art
from resources.mod_assets import active_assets
from resources.mod_words import mod_text
from tests.modding import EXAMPLES, marked, one_file, start, write


def fault_of(*paths):
    try:
        [fault] = starting.start(map(read_mod, paths), dressed=True).values()
    except ModError as error:
        return error
    return fault


def needing(folder, name, *needs):
    return write(folder / f"{name}.py", f"VERSION = 1.5\nNEEDS = {list(needs)}")


def test_the_order_is_by_need_and_then_by_name_however_they_are_given(tmp_path):
    needs = {"a": ["c"], "b": [], "c": ["D >= 1.5"], "d": [], "e": ["b"]}
    mods = [read_mod(needing(tmp_path, name, *needed)) for name, needed in needs.items()]
    for seed in range(10):
        ordered, faults = in_order(random.Random(seed).sample(mods, 5))
        assert ("".join(mod.name for mod in ordered), faults) == ("bdcea", {})


def test_a_circle_a_missing_need_and_an_old_one_are_explained(tmp_path):
    needs = {"a": "b", "b": "c", "c": "a", "d": "a", "e": "nobody", "f": "g >= 1.10", "h": "h"}
    paths = [needing(tmp_path, "g"), *(needing(tmp_path, *pair) for pair in needs.items())]
    causes = {mod.name: fault.cause for mod, fault in starting.start(map(read_mod, paths)).items()}
    assert causes["a"].endswith("circle: a needs b needs c needs a")
    assert causes["h"].endswith("circle: h needs h")
    assert causes["d"] == "it needs the mod a, which cannot load"
    assert causes["e"] == "it needs the mod nobody, which is missing or turned off"
    assert causes["f"] == "it needs g 1.10 or later, not 1.5"
    assert [mod.name for mod in running()] == ["g"]


def test_two_mods_that_replace_one_system_are_both_named(tmp_path):
    code = """
    def plugin(rules):
        rules.schedule.replace("core:weave", rules.schedule.systems()["core:weave"])  # here
    """
    fault = fault_of(path := one_file(tmp_path, "loom", code), EXAMPLES["clusters"])
    assert "clusters and loom both replace core:weave" in fault.cause
    assert fault.where == ("loom", str(path), marked(path))
    assert [mod.name for mod in running()] == ["clusters"]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def plugin(rules:  # here", "SyntaxError"),
        ("x = 1\n1 / 0  # here", "ZeroDivisionError"),
        ("raise SystemExit(3)  # here", "SystemExit"),
        ("from .parts import Gem  # here", "No module named 'bad.parts'"),
        ("import no_such_thing  # here", "ModuleNotFoundError"),
        ("import systems.field.core  # here", "imports only game.api"),
        ("from game import keeper  # here", "imports only game.api"),
        ("from mods.gems.components import Gem  # here", '"needs"'),
        ("API = 2  # here", "needs a newer Sporefield"),
        ("VERSION = 'soon'  # here", "numbers with dots"),
        ("NEEDS = input()  # here", "written out plainly"),
        ("class Lost(api.System): pass  # here", "no plugin(rules)"),
        ("import dataclasses\n@dataclasses.dataclass\nclass Loose: pass  # here", "must be frozen"),
        ("def plugin(): pass  # here", "takes 0 positional arguments"),
        ("def plugin(r):\n r.add_role('Thorn', 1)  # here", 'Name it "bad:thorn"'),
        ("def plugin(r):\n r.add_role('bad:thorn', 50)  # here", "from 1 to 5"),
        ("def plugin(r):\n r.add_ground('m', name='bad:m')  # here", "already a ground"),
        ("def plugin(r):\n r.add_ground('x', name='bad:x', share=9)  # here", "share is from"),
        ("def plugin(r):\n r.add_field('bad:x', 'dd')  # here", "9, 11 or 13 rows"),
        (
            "def plugin(r):\n r.schedule.add('later', 'bad:x', api.System())  # here",
            "Stages: setup",
        ),
        ("def plugin(r):\n r.schedule.add('act', 'bad:x', api.System)  # here", "not its class"),
        ("def plugin(r):\n r.schedule.replace('core:x', api.System())  # here", "core:weave"),
        ("def plugin(r):\n r.add_limit(lambda choice, actions: 1 / 0)  # here", "ZeroDivision"),
        ("def table_plugin(l):  # here\n l.deeds['roll the die'] = 1", "already has"),
        ("def dress(l):\n l.add_art('bad:x', '<svg')  # here", "not SVG"),
        ("def dress(l):\n l.add_sound('bad:x', b'RIFF')  # here", "WAV"),
        ("def dress(l):\n l.add_text('bad:x', help='')  # here", "name, about"),
        ("def dress(l):\n api.Tween(1, wobble=2)  # here", "cannot change 'wobble'"),
    ],
)
def test_a_fault_comes_with_its_file_and_line(tmp_path, code, cause):
    path = one_file(tmp_path, "bad", code)
    fault = fault_of(path)
    assert cause in fault.cause
    assert fault.where == ("bad", str(path), marked(path))
    assert running() == ()


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("mod.toml", 'name = "ice"\nversion = \n', 2, "not TOML"),
        ("mod.toml", '\n\nauthors = "me"', 3, 'no key "authors"'),
        ("mod.toml", "```toml\napi = 1\n```", 1, "a line of ```"),
        ("text.toml", '[ice]\nname =\xa0"Ice"', 2, "no-break space"),
        ("mod.toml", "needs = [3]", 1, "text in quotes"),
        ("mod.toml", 'name = "core"', 1, '"name" must'),
        ("text.toml", '[ice]\nabout = "x"\n[slid]\nlog = 3', 3, "give text"),
        ("art/ice.svg", "<svg>\n<g></svg>", 2, "not SVG"),
        ("art/ice.svg", '<svg viewBox="-1 -1 9e999 9"/>', 0, "viewBox must be"),
        ("sounds/slid.wav", "an MP3", 0, "WAV"),
        ("fields/rink.txt", ".........\n" * 9, 0, "a1 is part of a home"),
        ("fields/rink.txt", "dd.....dd\n" * 4 + "wwwwwwwww\n" + "dd.....dd\n" * 4, 0, "cut off"),
        ("games/x.toml", "[[rules]]\nwhen = 'turn starts'\ndo = 'fly'", 0, '"fly" is not'),
        ("deep/down.py", "\nx = (", 2, "SyntaxError"),
        ("big.py", "#" * 600_000, 0, "larger than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_so_does_one_in_any_file_of_a_folder(tmp_path, name, text, line, cause):
    folder = shutil.copytree(EXAMPLES["ice"], tmp_path / "ice")
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    fault = fault_of(folder)
    assert cause in fault.cause
    assert fault.where[1:] == (str(folder / name), line)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_work_however_they_were_saved_and_are_still_the_same_mod(tmp_path, encoding):
    folder = shutil.copytree(EXAMPLES["ice"], tmp_path / "My Ice (1)")
    if encoding == "cp1252":
        shutil.rmtree(folder / "languages" / "zh")  # nobody can save Chinese that way
    for path in [path for path in folder.rglob("*.*") if path.is_file()]:
        data = path.read_text("utf-8").replace("\n", " \r\n").encode(encoding)
        path.unlink()
        path.with_suffix(path.suffix.upper()).write_bytes(data)
    [mod] = start(folder)
    assert (mod.name, mod.digest) == ("ice", read_mod(EXAMPLES["ice"]).digest)
    assert mod_text("ice:slid", "callout") == "Whee!"
    assert "ice:rink" in rules_of((mod,)).fields


def test_files_are_found_at_any_depth_and_import_each_other_and_what_they_need(tmp_path):
    folder = tmp_path / "deep"
    write(folder / "mod.toml", 'needs = "gems"')
    write(
        folder / "components" / "coin.py",
        "from game import api\n@api.component\nclass BigCoin: n: 'int'",
    )
    code = """
        from components.coin import BigCoin
        from ..components import coin
        from mods.gems.components import Purse

        def plugin(rules):
            assert coin.BigCoin is BigCoin is rules.components["deep:big_coin"]
            assert Purse is rules.components["gems:purse"]
            rules.add_role("deep:miner", 1)
    """
    write(folder / "systems" / "my mine.py", code)
    write(folder / "test_mine.py", "raise SystemExit")
    assert "deep:miner" in rules_of(start(folder, EXAMPLES["gems"])).roles


def test_a_drawing_programs_file_is_fitted_to_a_tile(tmp_path):
    svg = '<?xml version="1.0" encoding="UTF-8"?><svg xmlns="http://www.w3.org/2000/svg" '
    svg += (
        'width="210mm" height="210mm" viewBox="0 0 800 800"><rect width="400" height="800"/></svg>'
    )
    start(one_file(tmp_path, "ink", f"def dress(look): look.add_art('ink:half', {svg!r})"))
    cutout = art.rasterise(active_assets().art["ink:half"], 1)
    assert (cutout.left, cutout.top, cutout.image.getbbox()) == (-50, -50, (0, 0, 50, 100))
    assert on_the_field(running()) == ()


def test_no_code_runs_until_a_mod_is_on_and_never_in_safe_mode(tmp_path):
    sign = tmp_path / "ran"
    for name in ("sly.py", "puffball/x.py"):
        write(tmp_path / "mods" / name, f"open({str(sign)!r}, 'w').close()")
    write(tmp_path / "mods" / "puffball" / "mod.toml", "")
    library = ModLibrary(tmp_path)
    library.scan()
    library.switch(next(it for it in library.listings if it.key == "shipped/puffball"))
    assert (library.start(), sign.exists()) == ([], False)
    library.switch(library.named("SLY"))
    assert (ModLibrary(tmp_path, safe=True).start(), running(), sign.exists()) == (
        [],
        (),
        False,
    )
    ModLibrary(tmp_path).start()
    assert ([mod.name for mod in running()], sign.exists()) == (["puffball", "sly"], True)


@pytest.fixture
def reads(monkeypatch):
    """The name of each mod that a library reads from the disk, each time that it does."""
    names = []

    def noted(path):
        names.append(path.name)
        return read_mod(path)

    monkeypatch.setattr(mod_library, "read_mod", noted)
    return names


def test_a_start_straight_after_a_look_reads_nothing_again_but_any_other_does(tmp_path, reads):
    path = one_file(tmp_path, "quiet", 'VERSION = "1"')
    library = ModLibrary(tmp_path, [path])
    library.scan()
    library.start()
    assert (reads.count("quiet.py"), running()[0].version) == (1, "1")
    one_file(tmp_path, "quiet", 'VERSION = "2"')
    library.start()
    assert running()[0].version == "2"
    library.scan()
    one_file(tmp_path, "quiet", 'VERSION = "3"')
    library.switch(library.named("puffball"))
    library.start()
    assert {mod.name: mod.version for mod in running()}["quiet"] == "3"


def test_mods_started_ahead_of_the_window_are_not_started_again_by_it(tmp_path, reads):
    path = one_file(tmp_path, "broken", "1 / 0")
    library = ModLibrary(tmp_path, [path])
    (fault,) = library.start_early()
    assert (library.start(), reads.count("broken.py")) == ([fault], 1)
    one_file(tmp_path, "broken", "")
    assert (library.start(), [mod.name for mod in running()]) == ([], ["broken"])
