"""The frozen game's commands."""

import json
import os

import pytest
from pypdfium2 import PdfDocument

from game import VERSION
from game.session.referee import Referee
from resources.phrase_files import shipped_codes
from resources.words import say, speaking
from scripts.packaging.entry import keep_libraries_private

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("release")]


def test_version(frozen):
    done = frozen("--version")
    assert (done.returncode, done.stdout, done.stderr) == (0, f"sporefield {VERSION}\n", "")


def test_the_referee_answers_as_it_does_from_source(frozen):
    requests = [{"do": "new", "players": 2, "seed": 7}, {"do": "play", "action": "pass"}]
    requests += [{"do": "actions"}, {"do": "bot", "level": "easy", "seed": 1}]
    done = frozen("referee", stdin="\n".join(map(json.dumps, requests)))
    assert (done.returncode, done.stderr) == (0, "")
    expected = json.loads(json.dumps(list(map(Referee().answer, requests))))
    assert list(map(json.loads, done.stdout.splitlines())) == expected
    assert "action" in expected[-1]


def test_a_simulation_runs_in_two_processes(frozen):
    arguments = ("--jobs", "2", "--games", "4", "--bot", "random", "--max-turns", "100", "--json")
    done = frozen("simulate", "field", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["games"] == 4


@pytest.mark.parametrize("code", sorted(set(shipped_codes()) - {"en"}))
def test_each_language_ships_whole(frozen, code):
    done = frozen("check", code)
    assert (done.returncode, done.stderr, "warning" in done.stdout) == (0, "", False)


def test_a_board_game_is_printed_in_chinese(frozen, tmp_path):
    """Its board's words are outlines, which need the parts of fontTools that were kept."""
    out = tmp_path / "game.pdf"
    pages = ("--pages", "rules,board", "--out", str(out))
    done = frozen("print", "snakes-and-ladders", "--language", "zh", *pages)
    assert (done.returncode, done.stderr) == (0, "")
    with speaking("zh"):
        heading = say("book_of.heading.how_to_win")
    assert heading != say("book_of.heading.how_to_win")
    assert heading in "".join(it.get_textpage().get_text_bounded() for it in PdfDocument(out))


@pytest.mark.parametrize("own", [None, "/opt/steam/lib"])
def test_other_programs_get_the_library_path_that_the_player_had(monkeypatch, own):
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/game/_internal"})
    if own:
        os.environ["LD_LIBRARY_PATH_ORIG"] = own
    keep_libraries_private()
    assert os.environ.get("LD_LIBRARY_PATH") == own
