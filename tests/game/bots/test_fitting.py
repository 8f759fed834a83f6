"""The script that fits the expert's terms."""

import random

import numpy as np
import pytest

from game.bots.field.evaluation import Evaluation
from game.bots.field.plans import Plan
from game.bots.field.terms import HAND_SET, terms_named
from game.bots.field.weights import PRIZE, BotWeights
from scripts.fit_terms import COUNT, COUNTING, fitted, numbers_in
from systems.field.round import Round
from tests.fields import melee


@pytest.mark.parametrize("seed", range(12))
def test_a_score_is_its_counts_times_its_terms(seed):
    world, terms = Round(melee(random.Random(seed), 2 + seed % 3)).world, terms_named("fitted")
    weights = BotWeights(0, PRIZE, 18, Plan(world, 0), terms=terms)
    *counts, rest = Evaluation(world, weights._replace(terms=COUNTING)).score
    expected = (np.array(counts) - rest) @ numbers_in(terms) + rest
    assert Evaluation(world, weights).score == pytest.approx(expected)


def test_the_fit_finds_a_planted_term():
    counts = np.random.default_rng(0).integers(0, 3, (20_000, COUNT))
    planted = np.array(numbers_in(HAND_SET))
    planted[0] += 40  # the first term is the bot's own mushrooms
    terms = fitted(HAND_SET, [(row, row @ planted) for row in counts])
    assert numbers_in(terms) == pytest.approx(planted, abs=1.5)
