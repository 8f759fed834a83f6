import json
import subprocess
import sys

import pytest

from game.cli.main import main


def simulate(capsys, words):
    assert main(["simulate", "field", *words.split(), "--json"]) == 0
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


def test_the_readable_report_names_each_seat(capsys):
    main(["simulate", "field", "--games", "2", *["--bot", "random"] * 3])
    assert "Gang 2 (random) won" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", 'no game "chess"'),
        ("field --players 5", "2 to 4 players"),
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
