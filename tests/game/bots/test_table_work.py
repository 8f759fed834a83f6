"""A table bot does about as much work whatever the numbers in a game."""

from collections import Counter

import pytest

from game.bots.table import evaluation, thinking
from game.bots.table.evaluation import PRACTICE, TableEvaluation
from game.bots.table.work import WORK_IN_A_CHOICE, WorkMeter, building_cost
from game.formats.table.games import game_of
from levels.table_games import game_texts
from scripts.benchmarks.practice import GAME, savings_game
from systems.table.core import ENGLISH
from systems.table.table import Table
from tests.tables import Script, written


@pytest.fixture
def done(monkeypatch):
    """Counts the choices that are played, and the writes that they make."""
    counts, push = Counter(), Table.push

    def counting(table, *arguments):
        start = table.world.mark()
        events = push(table, *arguments)
        counts.update(choices=1, writes=table.world.mark() - start)
        return events

    monkeypatch.setattr(Table, "push", counting)
    return counts


def test_practice_at_a_game_of_many_gems_is_held_to_the_usual_work_and_still_teaches(done):
    game = savings_game(900)
    learnt = TableEvaluation(game, 2, 2, ENGLISH)
    assert done["writes"] < 1.2 * PRACTICE * WORK_IN_A_CHOICE
    script = Script(GAME.format(gems=900), "r1", "b2").rig(points=[9, 0])
    assert learnt.chance(script.table, 0) > 0.6


def test_a_bot_tries_fewer_worlds_when_each_holds_many_gems(done, monkeypatch):
    monkeypatch.setattr(evaluation, "PRACTICE", 1)
    choices = []
    for gems in (1, 900):
        script = Script(GAME.format(gems=gems), "r1", "b2")
        while len(script.table.question.choices) == 1:
            script.go()
        learnt = TableEvaluation(script.game, 2, 2, ENGLISH)
        monkeypatch.setattr(thinking, "evaluation_for", lambda *_, learnt=learnt: learnt)
        done.clear()
        thinking.choose("hard", script.game, script.table.view(script.asked[0]), "1")
        choices.append(done["choices"])
    assert 0 < choices[1] < choices[0] / 2


def test_a_long_chain_of_rules_counts_as_many_choices():
    rules = ["turn starts: " + "; ".join(["score 1 point"] * 8)] * 50
    table = Script(written(*rules), "r1", "b2").table
    meter = WorkMeter(table)
    for _ in range(3):
        meter.push(table.question.choices[0])
    assert meter.cost > 30


@pytest.mark.parametrize("name", sorted(game_texts()))
@pytest.mark.slow_after(1)
def test_in_a_game_that_ships_every_choice_counts_as_one(name, monkeypatch):
    class CheckedMeter(WorkMeter):
        def push(self, choice, watcher=None):
            super().push(choice, watcher)
            assert (self.cost, building_cost(self._table)) == (self._table.depth, 0)

    game = game_of(game_texts()[name])
    monkeypatch.setattr(evaluation, "WorkMeter", CheckedMeter)
    monkeypatch.setattr(evaluation, "PRACTICE", PRACTICE // 8)
    for seats in game.players:
        dealt = game.setup.shared_shroomiez or game.setup.shroomiez * seats
        TableEvaluation(game, seats, dealt, ENGLISH)
