"""What the expert does beyond the hard bot, and how bored a bot can grow."""

import math
import random
from dataclasses import replace

import pytest

from components.field import Options
from game.bots.field.levels import LEVELS
from game.bots.field.memory import Memory
from game.bots.field.plans import Plan
from game.bots.field.search import DECISIVE, Search
from game.bots.field.thinking import deliberate
from game.bots.field.weights import WON, BotWeights
from levels.diagram import diagram
from scripts.ladder import read_match
from systems.field.core import CORE
from systems.field.round import Round
from tests.fields import at, melee

EXPERT = LEVELS["expert"]


def search_for(round_, threats):
    mover = round_.to_move
    weights = BotWeights(mover, 950, 18, Plan(round_.world, mover), terms=EXPERT.terms)
    return Search(weights, math.inf, EXPERT.chase, learns=True, threats=threats)


def deliberation(level, round_, calm=0, **changes):
    memory = Memory(round_.to_move, round_.view(round_.to_move), calm=calm)
    return deliberate(replace(LEVELS[level], **changes), memory, "1", Options(), CORE)


def test_a_winning_threat_beyond_the_beam_is_found_in_any_window():
    round_ = Round(melee(random.Random(196), 2))
    move = next(it for it in round_.actions() if str(it) == "step c4 d5")
    unaware = search_for(round_, 0).value(round_, move, 1, -math.inf, math.inf)
    assert unaware > -WON / 2
    for low in (-math.inf, unaware - DECISIVE, unaware - 5):
        search = search_for(round_, EXPERT.threats)
        assert search.value(round_, move, 1, low, math.inf) <= max(low, -WON / 2)
        assert search.value(round_, move, 1, -math.inf, math.inf) < -WON / 2


def test_each_of_the_experts_own_threats_gets_a_deeper_look(monkeypatch):
    monkeypatch.setattr("game.bots.field.thinking.SHORTLISTS", (1,))
    value, deepened, seen = Search.value, set(), 0

    def watched(search, round_, move, depth, *window):
        deepened.update([move] * depth)
        return value(search, round_, move, depth, *window)

    monkeypatch.setattr(Search, "value", watched)
    for seed in range(8):
        deepened.clear()
        found = deliberation("expert", Round(melee(random.Random(seed), 2)), depth=2)
        threats = found.search.threats(found.worlds[0][0])
        assert set(threats) <= deepened
        seen += len(threats)
    assert seen > 8


@pytest.mark.parametrize(("suspect", "guesses"), [("g7", 1), ("c3", 2)])
def test_guesses_are_searched_as_one_unless_they_differ_within_reach(suspect, guesses):
    round_ = Round(diagram("8 | . . . L1\n7 | . . m T1\n3 | L0 m . .\n b c g h"))
    memory = Memory(0, round_.view(0), suspects=((1, at(suspect)),))
    apart, together = (
        deliberate(replace(EXPERT, depth=1, learns=learns), memory, "1", Options(), CORE).worlds
        for learns in (False, True)
    )
    assert (len(apart), len(together)) == (2, guesses)
    assert sum(share for _, share in together) == pytest.approx(1)


def test_the_expert_takes_twice_as_long_to_grow_bored():
    def dread(level, calm):
        return deliberation(level, Round.new(2, 1), calm, depth=1).weights.dread

    assert dread("expert", 0) > dread("expert", 40) == dread("hard", 20) > dread("hard", 40)


@pytest.mark.parametrize("level", LEVELS)
def test_no_boredom_hides_the_loss_of_a_leader_from_the_search(level):
    round_ = Round.new(3, 1)
    round_.resign(2)
    assert deliberation(level, round_, calm=500, depth=1).weights.dread > DECISIVE


def test_a_match_names_its_game_its_bots_and_its_length():
    assert read_match("quick:expert/10,two-move,4") == ("quick", ["expert/10", "two-move"], 4)


@pytest.mark.parametrize(
    ("match", "reason"),
    [
        ("hard/0,easy,2", "no bot 'hard/0'"),
        ("two-move/10,easy,2", "no bot 'two-move/10'"),
        ("war:hard/10,easy,2", "no bot 'hard/10'"),
        ("chess:hard,easy,2", "no game 'chess'"),
        ("hard,easy", "a number of games"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused_with_the_reason(match, reason):
    with pytest.raises(SystemExit, match=reason):
        read_match(match)
