"""The expert's network and search for a Classic round between two gangs."""

import random
from dataclasses import replace

import numpy as np
import pytest

from components.field import Mushroom, Options
from components.presets import OPTIONAL_RULES
from components.tiles import tiles_of
from game.bots.field.duel.board import ground_of
from game.bots.field.duel.features import features
from game.bots.field.duel.network import UNIT, trained_network
from game.bots.field.duel.positions import after_moves, settled
from game.bots.field.duel.rating import MoveRater, is_duel, lineup, slot_and_target
from game.bots.field.duel.tree import Tree
from game.bots.field.duel.webs import LEADERS
from game.bots.field.levels import LEVELS, choose
from game.bots.field.memory import Memory
from game.bots.field.thinking import think
from levels.diagram import diagram
from levels.puzzles import puzzle_book
from scripts import duel_self_play, train_duel
from scripts.duel_starts import Fights
from systems.engine.world import System
from systems.field.core import CORE, core_rules
from systems.field.round import Round
from tests.fields import melee

WIN_IN_ONE = "5 | . . L1\n3 | L0 S0 .\n c d e"


class Unlucky(System):
    def process(self, world, turn):
        turn.doomed = {at: ("bad luck", at) for at in tiles_of(world.layers[Mushroom].by[0])}


def lineups(round_, mover):
    return lineup(round_.world, mover), lineup(round_.world, 1 - mover)


def as_arrays(round_):
    spots = np.array(lineups(round_, round_.to_move))[:, :, None]
    return spots, np.zeros(spots.shape, bool)


def by_role(spots):
    return [(sorted(gang[:LEADERS]), sorted(gang[LEADERS:])) for gang in spots]


def test_the_estimate_agrees_with_the_rules_about_who_dies():
    deadly = 0
    for seed in range(20):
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
    assert deadly > 30


def flooded(position):
    return (*position.terrain[:4], "w" + position.terrain[4][1:], *position.terrain[5:])


def test_only_a_plain_round_of_two_gangs_is_a_duel():
    assert is_duel(Round.new(2, 1))
    dusk = Round.new(2, 1)
    dusk.call_dusk()
    others = [Round.new(2, 1, optional_rules=[rule]) for rule in OPTIONAL_RULES]
    others += [dusk, Round.new(3, 1), Round.new(2, 1, rules=core_rules(lambda rules: None))]
    others.append(Round(replace(start := Round.new(2, 1).position(), terrain=flooded(start))))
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


def test_a_moves_rating_does_not_depend_on_the_others_in_its_batch():
    for seed in range(5):
        round_ = Round(melee(random.Random(seed), 2))
        ground, both = ground_of(round_.world, round_.to_move), lineups(round_, round_.to_move)
        moves = np.array([slot_and_target(action, *both) for action in round_.actions()]).T

        def worths(some, round_=round_, ground=ground):
            copies = (it.repeat(some.shape[1], axis=2) for it in as_arrays(round_))
            return trained_network().worths(0, after_moves(*copies, *some), ground).tolist()

        assert worths(moves) == worths(moves[:, ::-1])[::-1]


def test_the_rules_overrule_the_estimate():
    """The network knows nothing of this rule, by which the first gang loses at once."""

    def unlucky(rules):
        rules.schedule.add("doom", "test:unlucky", Unlucky())

    round_ = Round(diagram(WIN_IN_ONE, leaders=(1, 1)), rules=core_rules(unlucky))
    before, tree = round_.position(), Tree(round_, MoveRater(trained_network()))
    kill = [str(it) for it in tree.root.actions].index("step c3 d4")
    assert tree.root.worths[kill] == 1
    tree.look(kill)
    tree.rewind()
    assert (tree.root.worths[kill], round_.position()) == (-1, before)


def test_a_bump_into_a_guessed_enemy_is_rated_as_a_pass():
    round_ = Round(diagram("4 | L0 gL1\n c d"))
    rated = dict(zip(*MoveRater(trained_network()).rated(round_), strict=True))
    by_name = {str(action): worth for action, worth in rated.items()}
    assert by_name["step c4 d4"] == by_name["pass"]


def test_the_expert_sees_a_round_out_to_its_turn_limit():
    options = Options(turn_limit=4)
    round_, level = Round.new(2, 1, options), replace(LEVELS["expert"], positions=400)
    while round_.result is None:
        memory = Memory(round_.to_move, round_.view(round_.to_move))
        round_.play(think(level, memory, "1", options, CORE))
    assert round_.turn == 4


def test_training_repeats_from_a_seed_and_lessens_its_error(monkeypatch):
    monkeypatch.setattr(duel_self_play, "TURNS", 3)
    monkeypatch.setattr(train_duel, "BATCH", 64)

    def trained():
        luck = np.random.default_rng(0)
        first = train_duel.random_weights(luck)
        rows, labels = duel_self_play.play(train_duel.rounded(first), Fights(luck), luck)
        before = train_duel.gradients(first, rows, labels)[1]
        *_, (network, after) = train_duel.train(first, Fights(luck), 2, luck)
        return network, before, after

    (network, before, after), (again, _, _) = trained(), trained()
    assert all(map(np.array_equal, network, again))
    assert after < before


@pytest.mark.slow
def test_the_expert_solves_most_of_the_longest_puzzles():
    longest = [it for it in puzzle_book().values() if it.moves == 3][:12]
    memories = [Memory(it.position.to_move, it.position) for it in longest]
    moves = [str(choose("expert", memory, "1")) for memory in memories]
    assert sum(move == it.answer for move, it in zip(moves, longest, strict=True)) > 6
