"""The settings that mods declare, from the manifest to saves, the worker and the command line."""

import json
import pickle
import shutil
import time

import pytest

from game.base.background_worker import BackgroundWorker
from game.base.mod_errors import ModError
from game.base.running_mods import running
from game.cli.main import main
from game.conformance.field import FieldSubject
from game.formats.field.replays import read_replay
from game.formats.mod_stamps import read_stamps, read_updates, stamps
from game.mods import starting
from game.mods.declared_settings import values_of, with_values
from game.mods.files import read_mod
from game.mods.plugins import language_of, rules_of
from game.storage.mod_library import ModLibrary
from resources.mod_words import mod_text
from tests.modding import EXAMPLES, ROOT, marked, one_file, start, write

SPRINGCAP, ROLE = EXAMPLES["springcap"], "springcap:springcap"
DIAL = """
MOD_SETTINGS = {"size": {"min": 1, "max": 5, "default": 2}, "mood": {"choices": ["calm", "wild"]}}

def plugin(rules):
    rules.add_role("dial:pip", rules.settings["dial:size"])

def table_plugin(language):
    language.add_count(language.settings["dial:mood"] + " pip", lambda now: 1)

def dress(look):
    look.add_text("dial:pip", about=look.settings["dial:mood"])
"""


def test_each_hook_reads_the_values_and_so_does_a_copy_sent_to_another_process(tmp_path):
    declared = read_mod(one_file(tmp_path, "dial", DIAL))
    assert starting.start([with_values(declared, {"size": 4, "mood": "wild"})], dressed=True) == {}
    sent = pickle.loads(pickle.dumps(running()))
    assert (rules_of((declared,)).roles["dial:pip"], rules_of(sent).roles["dial:pip"]) == (2, 4)
    assert "wild pip" in language_of(sent).counts
    assert mod_text("dial:pip", "about") == "wild"


def springcaps_in_a_gang(mods):
    return rules_of(mods).roles[ROLE]


@pytest.mark.slow
def test_the_background_worker_plays_by_the_values_of_the_mods_that_it_is_sent():
    worker = BackgroundWorker()
    try:
        for count in (3, 2):
            mods = (with_values(read_mod(SPRINGCAP), {"count": count}),)
            while (answer := worker.ask(0, springcaps_in_a_gang, mods)) is None:
                time.sleep(0.01)
            assert answer == count
    finally:
        worker.close()


def test_a_setting_that_is_not_declared_is_named_at_its_line(tmp_path):
    path = one_file(tmp_path, "dial", DIAL.replace('["dial:size"])', '["size"])  # here'))
    [fault] = starting.start([read_mod(path)]).values()
    assert fault.where.line == marked(path)
    assert "no setting 'size'. The settings are dial:size, dial:mood" in fault.cause


@pytest.mark.parametrize("value", [0, 4, True, "2", 2.5, None, [2]])
def test_a_value_that_is_not_allowed_gives_way_to_the_default(value):
    assert values_of(with_values(read_mod(SPRINGCAP), {"count": value, "gone": 1}))["count"] == 1


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("[settings.a]\ndefualt = true", 2, 'nearest is "default"'),
        ("[settings.a]\ndefault = 3", 1, '"min" and "max" for a number'),
        ("[settings.a]\nmin = 3\nmax = 1", 3, '"max" under [settings.a] must be a whole number'),
        ("[settings.a]\nmax = 3\ndefault = 4", 3, "from 0 to 3, not 4"),
        ('[settings.a]\nchoices = ["low", "high"]\ndefault = "hi"', 3, 'nearest is "high"'),
        ('[settings.a]\nchoices = ["low", "Low"]', 2, "different texts"),
        ("[settings]\na = 3", 2, "must be a heading"),
        ("settings = 3", 1, "as in [settings.size]"),
    ],
)
def test_a_mistake_in_a_declaration_is_told_at_its_line(tmp_path, text, line, words):
    with pytest.raises(ModError) as caught:
        read_mod(write(tmp_path / "odd" / "mod.toml", text))
    assert caught.value.where.line == line
    assert words in caught.value.cause


def test_a_replay_keeps_the_settings_that_it_was_played_with():
    played_with = (with_values(read_mod(SPRINGCAP), {"count": 2}),)
    moves = (f"deploy {ROLE} a1", "pass", f"deploy {ROLE} b1")
    stored = json.loads(FieldSubject(played_with).file(2, 0, moves, None))
    assert stored["mods"][0]["settings"]["count"] == 2
    assert values_of(start(SPRINGCAP)[0])["count"] == 1
    del stored["version"]
    replay = read_replay(stored)
    assert replay.mods == played_with
    assert len(replay.history().view(0).gangs[0].mushrooms) == 2


def test_a_stored_value_that_the_mod_no_longer_allows_counts_as_an_update():
    [stamp] = stamps(start(SPRINGCAP))
    assert read_updates({"mods": [stamp]}) == ()
    stamp["settings"] |= {"count": 5, "mist": 0}
    assert [update.name for update in read_updates({"mods": [stamp]})] == ["springcap"]
    [mod] = read_stamps({"mods": [stamp]})
    assert values_of(mod) == {"count": 1, "jumps": True, "drops": "nothing", "mist": 0}


def test_the_sample_of_stored_settings_opens_and_a_change_keeps_the_rest(tmp_path):
    shutil.copy(ROOT / "tests/samples/mod-settings-1.json", tmp_path / "mod-settings.json")
    library = ModLibrary(tmp_path)
    assert library.change_settings(library.named("springcap").mod, {"mist": 0}) is None
    values = values_of(ModLibrary(tmp_path).named("springcap").mod)
    assert values == {"count": 2, "jumps": False, "drops": "trap", "mist": 0}


def test_the_command_line_sets_values_for_good_or_for_one_run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SPOREFIELD_HOME", str(tmp_path))
    assert main(["mods", "set", "springcap", "count=3", "jumps=off"]) == 0
    assert "count = 3" in capsys.readouterr().out
    assert main(["--mod", "springcap", "--set", "springcap:drops=Trap", "mods", "list"]) == 0
    assert values_of(running()[0]) == {"count": 3, "jumps": False, "drops": "trap", "mist": 6}
    assert "trap" not in (tmp_path / "mod-settings.json").read_text("utf-8")
    simulate = ["simulate", "field", "--games", "1", "--max-turns", "2", "--bot", "random"]
    assert main([*simulate, "--mod", "springcap", "--set", "springcap:mist=0"]) == 0
    assert values_of(running()[0]) == {"count": 1, "jumps": True, "drops": "nothing", "mist": 0}


@pytest.mark.parametrize(
    ("assignment", "words"),
    [
        ("springcap:cuont=2", 'the nearest is "springcap:count"'),
        ("springcap:count=9", "springcap:count must be a whole number from 1 to 3, not 9"),
        ("count=2", "MOD:KEY=VALUE"),
    ],
)
def test_a_wrong_setting_on_the_command_line_is_refused(capsys, assignment, words):
    assert main(["referee", "--mod", str(SPRINGCAP), "--set", assignment]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("mod.toml", "[settings.size]\nmax = 2020-01-01"),
        ("odd.py", "MOD_SETTINGS = {'size': {'max': {1, 2}}}"),
        ("odd.py", "MOD_SETTINGS = {'size': {'max': b''}}"),
    ],
)
def test_a_value_that_json_cannot_write_gets_the_usual_message(tmp_path, file, text):
    with pytest.raises(ModError, match="must be a whole number"):
        read_mod(write(tmp_path / "odd" / file, text))
