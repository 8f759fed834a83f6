import json

import pytest

from tests.modding import marked, one_file, with_system

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("release")]

OUTSIDER = """
import colorsys, configparser, csv, fractions, graphlib, sched, sqlite3, statistics, wsgiref.util
import xml.dom.minidom, zoneinfo

def plugin(rules):
    [(count,)] = sqlite3.connect(":memory:").execute("select ?", [statistics.median([1, 2, 9])])
    rules.add_role("outsider:stranger", int(fractions.Fraction(count)))
"""


def test_an_outside_mod_imports_what_the_game_does_not(frozen, tmp_path):
    path = one_file(tmp_path, "outsider", OUTSIDER)
    done = frozen("referee", "--mod", path, stdin='{"do": "new", "players": 2}\n')
    assert json.loads(done.stdout)["position"]["gangs"][0]["reserve"]["outsider:stranger"] == 2
    done = frozen("simulate", "field", "--games", "2", "--jobs", "2", "--mod", path, "--mod", "ice")
    assert done.returncode == 0, done.stderr


def test_the_examples_are_listed_and_a_new_mod_is_made_and_checked(frozen, tmp_path):
    assert "puffball" in frozen("mods", "list").stdout
    assert frozen("mods", "new", "thorns").returncode == 0
    assert "no mistakes found" in frozen("check", "thorns").stdout
    path = with_system(tmp_path, "end", "1 / 0  # here")
    done = frozen("check", path)
    assert (done.returncode, f"odd.py, line {marked(path)}" in done.stderr) == (2, True)
