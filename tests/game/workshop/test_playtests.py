"""A playtest finds what is wrong with a game, and what is right."""

import json

import pytest

from game.bots.field.levels import RANDOM
from game.bots.table import evaluation
from game.formats import playtest_reports
from game.formats.playtest_reports import LONGEST, PlaytestReport
from game.formats.table.games import game_of
from game.session.table.simulation import TableSimulation
from game.workshop import playtests
from game.workshop.findings import QUESTIONS
from game.workshop.playtests import continue_playtest
from levels.table_games import FIRST, game_texts
from tests.tables import written

TOGETHER = 'turns = "all together"\n'
BARE = "[pieces]\ncopies = 0\nstars = 0"
DICE = ("turn starts: roll the die", "rolled: score 1 point for each dot rolled")


def trial(*rules, head):
    game, report, progress = (
        game_of(written(*rules, head=f"{head}\n{BARE}")),
        PlaytestReport(2),
        [0],
    )
    while report.progress < 1:
        report = continue_playtest(game, report)
        progress.append(report.progress)
    assert progress == sorted(set(progress))
    assert PlaytestReport.read(json.loads(json.dumps(report.as_json()))) == report
    return {name: ask(game, report) for name, ask in QUESTIONS.items()}


def verdicts(found):
    return [finding.verdict for finding in found.values()]


def test_a_sound_game_of_luck_passes():
    found = trial(*DICE, head=TOGETHER + 'goal = "you have at least 15 points"')
    assert verdicts(found) == ["ends_always", "length_fine", "fair", "luck", "alive"]


def test_an_endless_game_is_caught(monkeypatch):
    monkeypatch.setattr(playtests, "LONGEST", 20)
    found = trial(*DICE, head='goal = "you have at least 1 Gem"')
    assert verdicts(found)[:4] == ["ends_never", "unknown", "unknown", "unknown"]


def test_an_unfair_game_is_caught():
    found = trial(*DICE, head='goal = "you have at least 5 points"')
    assert (found["fair"].verdict, found["fair"].good) == ("first_wins", False)


def test_a_dead_rule_is_caught():
    dead = ("rolled: gain 1 Gem", {"if": ["you rolled at least 5", "you rolled at most 2"]})
    found = trial(*DICE, dead, head='goal = "you have at least 9 points"')
    assert found["rules"].text.startswith("No. Rule 3 never came up")


def test_a_rule_that_sets_itself_off_is_named():
    found = trial(*DICE, "rolled: roll the die", head='goal = "you have at least 1 Gem"')
    assert "Rule 3 (when rolled) sets itself off" in found["ends"].text


def test_choices_that_matter_are_noticed(monkeypatch):
    monkeypatch.setattr(evaluation, "PRACTICE", 1500)
    monkeypatch.setattr(playtest_reports, "WITH_SKILL", 24)
    rules = [(f"turn starts: score {points} points", {"may": "Take"}) for points in (1, 3)]
    assert (
        trial(*rules, head=TOGETHER + 'goal = "you have at least 6 points"')["skill"].verdict
        == "skill"
    )


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", [name for name in game_texts() if name not in FIRST])
def test_each_template_ends_for_two_to_four(name, players):
    simulation = TableSimulation((RANDOM,) * players, 0, LONGEST, game_of(game_texts()[name]))
    assert all(result is not None and turns > 1 for result, turns in simulation.outcomes(6, 1))
