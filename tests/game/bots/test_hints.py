"""A hint says what its line achieves, and owns up to what its move gives away."""

import random
from dataclasses import replace

import pytest

from components.field import Dusk, Options
from game.bots.field.hint_reasons import admission, reasons
from game.bots.field.hints import hint
from game.bots.field.levels import LEVELS
from game.bots.field.lines import ForeseenLine
from game.bots.field.memory import Memory
from game.bots.field.plans import Plan
from game.bots.field.weakened_webs import broken_web
from game.bots.field.weights import PRIZE, BotWeights
from game.formats.field.actions import read_action
from game.rounds.history import RoundHistory
from levels.diagram import diagram
from systems.field.round import Round
from tests.fields import melee, other_secrets


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setitem(LEVELS, "hard", replace(LEVELS["hard"], positions=250, worlds=2))


def read(position, *moves):
    """Return the first reason for a line, and what its first move gives up."""
    round_, actions = Round(position), []
    plan, memory = Plan(round_.world, 0), Memory(0, round_.view(0))
    for text in moves:
        actions.append(read_action(text, round_))
        round_.push(actions[-1])
    line = ForeseenLine(Round(position), actions, BotWeights(0, PRIZE, 0, plan))
    return next(reasons(line, memory, plan)).words, admission(line)


@pytest.mark.parametrize(
    ("picture", "moves", "reason", "cost"),
    [
        (
            "6 | . . . L1\n3 | S0 L0 . .\n c d e f",
            ["step c3 d4", "pass", "step d3 e4", "pass", "step e4 e5"],
            "it takes their leader in 3 moves, with a web of 2",
            "",
        ),
        (
            "4 | L0 . .\n3 | S0 . T0\n c d e",
            ["step e3 d3"],
            "it makes a web of 3",
            "",
        ),
        (
            "7 | . . . S1\n6 | . . L1 S1\n4 | . L0 . .\n3 | S0 . . .\n2 | T0 . . .\n c d e f",
            ["step c2 d3", "pass", "step c3 c4", "pass", "step d4 d5"],
            "it makes a web of 3 next to their leader in 3 moves",
            "",
        ),
        ("4 | T0\n c", ["drop c4"], "a trap on c4 will freeze an enemy that steps there", ""),
        ("5 | S0 . L1\n c d e", ["step c5 d5"], None, "gives up the mushroom on d5"),
        ("4 | L0 .\n3 | S0 T0\n c d", ["step c4 b4"], None, "breaks up your web of 3"),
        ("4 | L0 .\n3 | S0 T0\n c d", ["step c4 d4"], None, ""),
    ],
)
def test_a_line_is_read_for_its_reason_and_its_cost(picture, moves, reason, cost):
    said, admitted = read(diagram(picture), *moves)
    assert (said, admitted) == (reason or said, cost)


def test_a_step_out_of_the_dusk_says_so():
    position = replace(diagram("5 | L0 . . . L1\n a b c d e"), dusk=Dusk(0, 2, 1))
    assert read(position, "step a5 b5")[0] == "it gets your leader off the ring that goes dark next"


def test_hints_differ_along_a_round_and_own_up_whenever_the_preview_shows_a_weaker_web():
    history = RoundHistory(Round.new(2, 4, optional_rules=("head_start",)).position())
    said = []
    for _ in range(6):
        gang = history.starts[-1].to_move
        action, reason = hint(history.memory(gang), "1", Options())
        view = history.view(gang)
        web = broken_web(gang, history.groups(view), history.preview(view, action))
        assert ("your web of" in reason) == (web is not None)
        said.append(reason)
        history.play(action, gang)
    assert len(set(said)) >= 4
    assert any("though it breaks up your web of 4" in reason for reason in said)


def test_a_cap_in_the_moss_is_not_promised_to_be_a_leader():
    view = Round(
        diagram("8 | . . . . . mS1\n5 | . . mL1 . . .\n3 | L0 S0 . . . .\n c d e f g h")
    ).view(0)
    action, reason = hint(Memory(0, view), "1", Options())
    assert str(action) == "step c3 d4"
    assert reason == "it is sure of a capture, and with luck it takes the leader on e5"


def test_secrets_change_no_hint():
    rng = random.Random(0)
    position = melee(rng, 2)
    worlds = (position, other_secrets(rng, position, position.to_move))
    assert worlds[0] != worlds[1]
    memories = [Memory(it.to_move, Round(it).view(it.to_move)) for it in worlds]
    assert hint(memories[0], "1", Options()) == hint(memories[1], "1", Options())
