import random

import pytest

from components.table.agenda import Answer
from game.bots.table.guesses import guess
from game.bots.table.habits import sensible_keeps
from game.bots.table.thinking import choose
from tests.tables import Script, written


def test_the_dice_worth_keeping_are_the_sets_the_run_the_high_ones_or_all(dice):
    dice += [2, 5, 3, 2, 4]
    table = Script("five-dice", "r1", "b2").go().table
    rolled_again = [keep.dice for keep in sensible_keeps(table, table.question)]
    assert rolled_again == [(2, 3, 5), (1, 3, 4, 5), (4,), (1, 3, 4), ()]


def rolled(game, dice, monkeypatch, faces, **rigged):
    dice += faces
    script = Script(game, "r1", "b2").rig(**rigged).go()
    monkeypatch.undo()  # the bot needs real dice
    return script


def test_a_bot_banks_a_pot_that_wins(dice, monkeypatch):
    script = rolled("pig", dice, monkeypatch, [6], points=[45, 45])
    assert choose("hard", script.game, script.table.view(0), "seed").skip


@pytest.mark.slow
def test_a_bot_keeps_five_alike_and_scores_them(dice, monkeypatch):
    script = rolled("five-dice", dice, monkeypatch, [3] * 5)
    for _ in range(2):
        script.choose(choose("hard", script.game, script.table.view(0), "seed"))
    assert script.each("points") == [50, 0]


def test_a_guess_fills_in_secret_counters_and_hidden_shroomiez():
    head = "setup = { hidden_shroomiez = true }\ncounters = { bid = { secret = true } }"
    text = written("turn starts: pick a number up to 3 for your bid", head=head)
    script = Script(text, "r1 r2", "b1 b2").choose(Answer(number=2))
    guesses = [guess(script.game, script.table.view(1), random.Random(n)) for n in range(30)]
    assert {it.seats[0].counters[0].value for it in guesses} == {0, 1, 2, 3}
    assert len({it.seats[0].hidden_team for it in guesses}) == 6
    for position in guesses:
        dealt = [n for seat in position.seats for n in (*seat.team, *seat.hidden_team)]
        assert sorted(dealt) == [0, 1, 2, 3]
