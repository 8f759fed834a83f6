"""The expert's network and search for a Classic round between two gangs."""

import random

import numpy as np
import pytest

from components.presets import OPTIONAL_RULES
from game.bots.field.duel.board import ground_of
from game.bots.field.duel.features import features
from game.bots.field.duel.network import UNIT
from game.bots.field.duel.positions import after_moves, settled
from game.bots.field.duel.rating import is_duel, lineup, slot_and_target
from game.bots.field.duel.webs import LEADERS
from scripts import train_duel
from systems.field.core import core_rules
from systems.field.round import Round
from tests.fields import melee


def lineups(round_, mover):
    return lineup(round_.world, mover), lineup(round_.world, 1 - mover)


def as_arrays(round_):
    spots = np.array(lineups(round_, round_.to_move))[:, :, None]
    return spots, np.zeros(spots.shape, bool)


def by_role(spots):
    return [(sorted(gang[:LEADERS]), sorted(gang[LEADERS:])) for gang in spots]


def test_the_estimate_agrees_with_the_rules_about_who_dies():
    deadly = 0
    for seed in range(60):
        round_ = Round(melee(random.Random(seed), 2))
        mover = round_.to_move
        for action in round_.actions():
            if action.verb not in ("step", "deploy"):
                continue
            move = np.array([slot_and_target(action, *lineups(round_, mover))]).T
            expected = after_moves(*as_arrays(round_), *move).spots[..., 0].tolist()
            turn = round_.push(action)
            if round_.result is None:
                assert by_role(expected) == by_role(lineups(round_, 1 - mover)), (seed, action)
                deadly += bool(turn.wave > 1)
            round_.undo()
    assert deadly > 100


def test_only_a_plain_round_of_two_gangs_is_a_duel():
    assert is_duel(Round.new(2, 1))
    dusk = Round.new(2, 1)
    dusk.call_dusk()
    others = [Round.new(2, 1, optional_rules=[rule]) for rule in OPTIONAL_RULES]
    others += [dusk, Round.new(3, 1), Round.new(2, 1, rules=core_rules(lambda rules: None))]
    assert not any(map(is_duel, others))


def test_the_slopes_are_those_of_the_error():
    luck, round_ = np.random.default_rng(0), Round(melee(random.Random(3), 2))
    rows = features(settled(*as_arrays(round_)), ground_of(round_.world, round_.to_move))
    weights, labels = train_duel.random_weights(luck), np.ones(1, np.float32)
    slopes, error = train_duel.gradients(weights, rows, labels)
    for layer, slope in zip(weights, slopes, strict=True):
        steepest = np.unravel_index(abs(slope).argmax(), slope.shape)
        layer[steepest] += 1e-3
        _, moved = train_duel.gradients(weights, rows, labels)
        layer[steepest] -= 1e-3
        assert (moved - error) / 2e-3 == pytest.approx(slope[steepest], rel=0.05)
    played = train_duel.rounded(weights).prospects(rows)
    assert played == pytest.approx(1 - error**0.5, abs=5 / UNIT)
