"""`sporefield simulate` counts whole games between bots, and refuses bad arguments."""

import json
import subprocess
import sys

import pytest

from game.cli.main import main
from levels.table_games import FOLDER
from tests.tables import written


def simulate(capsys, words, game="field"):
    assert main(["simulate", game, *words.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_game_is_counted_once(capsys, players):
    report = simulate(capsys, f"--players {players} --games 6 --seed 1 --bot random")
    assert (list(report), len(report["wins"])) == (
        ["games", "wins", "draws", "unfinished", "mean_turns"],
        players,
    )
    assert sum(report["wins"]) + report["draws"] + report["unfinished"] == report["games"] == 6
    assert sum(report["wins"]) > 0


def test_the_seed_decides_the_result_and_jobs_do_not(capsys):
    one = simulate(capsys, "--games 12 --seed 5")
    assert simulate(capsys, "--games 12 --seed 5 --jobs 2") == one
    assert simulate(capsys, "--games 12 --seed 6") != one


def test_the_turn_limit_leaves_games_unfinished(capsys):
    report = simulate(capsys, "--games 3 --max-turns 4")
    assert (report["unfinished"], report["mean_turns"]) == (3, 4)


@pytest.mark.parametrize("game", ["dice-run", "WAR", "Elimination"])
def test_a_table_game_is_played_by_name_or_from_its_file_with_any_jobs(capsys, game):
    report = simulate(capsys, "--players 6 --games 8 --seed 2", game)
    assert (len(report["wins"]), sum(report["wins"]), report["unfinished"]) == (6, 8, 0)
    file = str(FOLDER / f"{game.lower()}.toml")
    assert simulate(capsys, "--players 6 --games 8 --seed 2 --jobs 2", file) == report


def test_a_table_game_that_never_ends_is_unfinished_and_one_that_jams_is_named(capsys, tmp_path):
    file = tmp_path / "game.toml"
    file.write_text(written("turn starts: gain 99 Gems"))
    report = simulate(capsys, "--games 2 --max-turns 300 --bot easy", str(file))
    assert (report["unfinished"], report["mean_turns"]) == (2, 300)
    file.write_text(written("turn starts: roll the die", "rolled: roll the die"))
    assert main(["simulate", str(file)]) == 2
    assert "rule 2 (when rolled) sets itself off" in capsys.readouterr().err


def test_the_readable_report_names_each_seat(capsys):
    main(["simulate", "field", "--games", "2", *["--bot", "random"] * 3])
    assert "Gang 2 (random) won" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", 'no game "chess"'),
        ("field --players 5", "2 to 4 players"),
        ("war --players 1", "War takes 2 to 6 players"),
        ("nowhere.toml", "nowhere.toml: it cannot be read"),
        (".", "it cannot be read"),
        ("field --games 0", "--games"),
        ("field --jobs many", "--jobs"),
        ("field --bot clever", 'no bot level "clever"'),
        ("field --players 3 --bot random --bot random", "once for each"),
    ],
)
def test_bad_arguments_name_their_cause(words, cause):
    command = [sys.executable, "-m", "game", "simulate", *words.split()]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
