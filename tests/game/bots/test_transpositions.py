"""The position hash, and the table that it keys."""

import math
import random
from dataclasses import dataclass

import pytest

from components.field import Options
from game.bots.field.levels import choose
from game.bots.field.memory import Memory
from game.bots.field.plans import Plan
from game.bots.field.search import Search
from game.bots.field.weights import PRIZE, BotWeights
from game.formats.field.actions import read_action
from game.mods.plugins import rules_of
from levels.diagram import diagram
from systems.engine.position_hash import PositionHasher
from systems.engine.world import System
from systems.field.core import CORE, core_rules
from systems.field.round import Round
from tests import modding
from tests.fields import melee, start

APART = "5 | S0 . . . S1\n3 | L0 . . . L1\nc d e f g"


def hash_after(hasher, round_, *moves):
    found = 0
    for move in moves:
        mark = round_.world.mark()
        round_.push(read_action(move, round_))
        found = hasher.after(round_.world, mark, found)
    for _ in moves:
        round_.undo()
    return found


def test_the_same_moves_in_another_order_give_the_same_hash():
    hasher, round_ = PositionHasher(), start(APART)
    one = hash_after(hasher, round_, "step c5 c6", "step g5 g6", "step c3 c2")
    assert one == hash_after(hasher, round_, "step c3 c2", "step g5 g6", "step c5 c6")
    assert one != hash_after(hasher, round_, "step c3 c2", "step g5 g6", "step c5 d6")


@pytest.mark.parametrize("seed", range(3))
def test_two_worlds_have_one_hash_exactly_when_they_are_the_same_even_with_a_mod(seed, tmp_path):
    rules = rules_of(modding.start(modding.one_file(tmp_path, "sink", modding.SINK)))
    round_, hasher, luck, states = (
        Round.new(2, seed, rules=rules),
        PositionHasher(),
        random.Random(seed),
        {},
    )
    for _ in range(120):
        found = 0
        for _ in range(3):
            mark = round_.world.mark()
            round_.push(luck.choice(round_.actions()[:3] + round_.actions()[-2:]))
            found = hasher.after(round_.world, mark, found)
        state = frozenset(round_.world.state().items())
        assert states.setdefault(found, state) == state
        while round_.depth:
            round_.undo()
    assert len(set(states.values())) == len(states) < 120


@pytest.mark.parametrize("seed", range(4))
def test_a_search_that_learns_need_not_look_twice(seed):
    round_ = Round(melee(random.Random(seed), 2))
    before, mover = round_.world.state(), round_.to_move
    search = Search(BotWeights(mover, PRIZE, 10, Plan(round_.world, mover)), 10**6, 2, learns=True)
    action = round_.actions()[-1]
    worth, left = search.value(round_, action, 3, -math.inf, math.inf), search.left
    assert search.value(round_, action, 3, -math.inf, math.inf) == worth
    assert left - search.left == 1
    assert round_.world.state() == before
    for move in search.line(round_, action):
        assert move in round_.actions()
        round_.push(move)


@dataclass(frozen=True)
class Diary:
    lines: list


class KeepDiary(System):
    """Writes a component that cannot be hashed."""

    def process(self, world, turn):
        world.put(Diary([turn.gang]))


def test_a_mod_may_keep_a_list_in_a_component():
    rules = core_rules(lambda rules: rules.schedule.add("end", "test:diary", KeepDiary()))
    round_ = Round(diagram(APART), rules=rules)
    assert choose("normal", Memory(0, round_.view(0)), "1", Options(), rules) in round_.actions()


@pytest.mark.parametrize("seed", range(4))
def test_circumstances_that_are_handed_on_are_as_good_as_fresh_ones(seed):
    position, found = melee(random.Random(seed), 2 + seed % 2), []
    for rules in (CORE, core_rules()):  # only under the first are they handed on
        round_ = Round(position, rules=rules)
        mover = round_.to_move
        search = Search(BotWeights(mover, PRIZE, 10, Plan(round_.world, mover)), 10**6, 2)
        moves = round_.actions()[::5]
        found.append([search.value(round_, move, 2, -math.inf, math.inf) for move in moves])
    assert found[0] == found[1]
    assert len(set(found[0])) > 1
