"""A review finds planted faults, says why, and judges only by what the mover knew."""

import random
from dataclasses import replace

import pytest

from components.field import Dusk, Options
from components.presets import PRESETS
from components.world import EVERYTHING
from game.base.background_worker import InlineWorker
from game.base.errors import BadInputError
from game.bots.field import chances, judging
from game.bots.field.judging import JudgeEffort
from game.review.explaining import explanation
from game.review.jobs import review_move
from game.review.playouts import after_better, after_played
from game.review.round_review import RoundReview
from levels.diagram import diagram
from systems.field.round import Round
from tests.fields import at, melee, other_secrets
from tests.game.review.replays import HANGING, HUNG, NAMES, hung_leader, replay_of, reviewed

FREE_LEADER = """
5 | .  .  L1
3 | L0 S0 .
    c  d  e"""


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    monkeypatch.setattr(judging, "FIRST_LOOK", JudgeEffort(3, 60))
    monkeypatch.setattr(judging, "SECOND_LOOK", JudgeEffort(4, 150))


def first_move(position, *moves, turn=0, **settings):
    """Return a move's review, and its reason in words."""
    replay = replay_of(position, moves, **settings)
    move = review_move(replay, turn)
    return move, explanation(move, replay.history().turns[turn][move.gang].before, NAMES)


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_a_hung_leader_is_a_blunder_and_taking_it_is_best(gangs):
    review = reviewed(hung_leader(gangs))
    assert [(turn, it.gang, it.verdict) for turn, it in sorted(review.moves.items())] == [
        (0, 0, "blunder"),
        (1, 1, "best"),
    ]
    assert (review.accuracy(0) < 0.5, review.accuracy(1)) == (True, 1)
    assert all(review.accuracy(gang) is None for gang in range(2, gangs))
    assert len(review.chances) == len(review.replay.moves) + 1
    assert all(sum(point) == pytest.approx(1) for point in review.chances)
    assert review.chances[1][0] < review.chances[0][0] / 2
    assert review.chances[-1] == tuple(gang == 1 for gang in range(gangs))


def test_the_punishment_is_played_out_and_the_better_move_avoids_it():
    review = reviewed(hung_leader())
    punishment = after_played(review, 0, 0)
    assert [it.story.gang for it in punishment] == [0, 1]
    assert punishment[-1].story.after.gangs[0].leaders == 1
    round_ = Round(after_better(review, 0, 0)[0].story.after)
    for reply in round_.actions():
        round_.push(reply)
        assert round_.position().gangs[0].leaders == 2
        round_.undo()


def test_a_blunder_is_one_even_if_nobody_punishes_it():
    move, words = first_move(diagram(HANGING), HUNG[0], "pass")
    assert move.verdict == "blunder"
    assert words.startswith("It breaks up a web of 2. Ben can answer with f")
    assert words.endswith(", and take the leader on d5: web of 2 beats no web.")


def test_a_missed_leader_is_a_blunder():
    move, words = first_move(diagram(FREE_LEADER), "step c3 b2")
    assert (move.verdict, move.judgement.fault.is_a_miss) == ("blunder", True)
    assert words == "It misses a chance. c3 to d4 takes Ben’s leader on e5: web of 2 beats no web."


@pytest.mark.parametrize(
    ("picture", "played", "tile"),
    [
        ("5 | S0 . L1\n c d e", "step c5 d5", "d5"),
        ("3 | . . L1\n a b c", "deploy trapper b2", "b2"),
    ],
)
def test_a_follower_that_is_thrown_away_is_a_mistake(picture, played, tile):
    move, words = first_move(diagram(picture), played)
    assert move.verdict == "mistake"
    assert words.endswith(f"on {tile} dies: a leader’s pores.")


def test_running_out_of_time_is_judged_as_a_pass():
    move, _ = first_move(diagram(FREE_LEADER), "time up")
    assert (str(move.judgement.played), move.verdict) == ("pass", "blunder")


def quick(picture, dusk):
    view = diagram(picture, leaders=(1, 1))
    return replace(view, optional_rules=tuple(PRESETS["quick"]), dusk=dusk)


def test_a_leader_left_to_the_dusk_is_a_blunder():
    position = quick("5 | L0 . . . . . L1\n3 | . . S0 . . . .\n a b c d e f g", Dusk(0, 1, 1))
    move, words = first_move(position, "step c3 c2")
    assert (move.verdict, words) == ("blunder", "The dark will catch the leader on a5.")
    assert move.judgement.best.origin == at("a5")


def test_the_last_move_of_a_lost_round_is_not_blamed():
    position = diagram("9 | . L1\n1 | L0 .\n d e", leaders=(1, 2))
    move, words = first_move(position, "step d1 d2", options=Options(turn_limit=1))
    assert move.verdict in ("best", "good")
    assert words.startswith("It was too late")


# There is much grass, so red cannot tell where the two are hiding.
MEADOW = """
9 | g g   g   g g g g
8 | g g   g   g g g g
7 | g g   g   g g g g
5 | . gS1 gS1 . . . .
3 | . S0  .   . . . .
    a b   c   d e f g"""


@pytest.mark.parametrize(
    ("picture", "moves", "words"),
    [
        (MEADOW, ["step b3 b4"], "an enemy that Ann could not see cost the stumpling on b4"),
        (MEADOW.replace("5 | . gS1 gS1", "4 | . gS1 g"), ["step b3 b4"], "was hiding on b4"),
        ("4 | mt1\n3 | S0\n b", ["step b3 b4"], "a trap was hidden on b4"),
    ],
)
def test_a_sound_move_that_meets_something_hidden_is_unlucky(picture, moves, words):
    move, said = first_move(diagram(picture), *moves)
    assert (move.verdict, move.judgement.verdict in ("best", "good")) == ("unlucky", True)
    assert words in said


def test_an_ambush_in_reply_is_unlucky_and_the_real_turns_show_it():
    picture = MEADOW.replace("5 | .", "6 | .").replace("3 | . S0", "3 | . L0")
    review = reviewed(replay_of(diagram(picture), ["step b3 b4", "step c6 b5"]))
    assert review.moves[0].verdict == "unlucky"
    assert after_played(review, 0, EVERYTHING)[-1].story.after.gangs[0].leaders == 1


def test_the_same_death_in_plain_sight_is_not_unlucky():
    move, _ = first_move(diagram(MEADOW.replace("gS1", "S1")), "step b3 b4")
    assert move.verdict == "mistake"


def test_a_bump_into_your_own_hidden_mushroom_is_not_unlucky():
    move, _ = first_move(diagram("4 | gS0\n3 | S0\n b"), "step b3 b4")
    assert move.verdict == "good"


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow_after(3)
def test_secrets_change_no_judgement(seed):
    rng = random.Random(seed)
    position = melee(rng, 2 + seed % 3)
    others = (other_secrets(rng, position, position.to_move) for _ in range(50))
    changed = next(it for it in others if it != position)
    played = str(rng.choice(Round(position).actions()))
    one, other = (review_move(replay_of(it, [played]), 0) for it in (position, changed))
    assert one.judgement == other.judgement
    assert one.verdict == other.verdict or "unlucky" in (one.verdict, other.verdict)


def test_hidden_moves_earlier_in_the_round_change_no_judgement():
    position = diagram(MEADOW.replace("5 | .", "6 | .").replace("3 | . S0", "4 | . L0"), to_move=1)
    one, other = (
        first_move(position, hidden, "step b4 b5", turn=1)[0]
        for hidden in ("step c6 c7", "step b6 a7")
    )
    assert one.judgement == other.judgement
    assert (one.verdict, other.verdict) == ("unlucky", other.judgement.verdict)


def test_votes_and_resignations_get_no_verdict_but_are_on_the_graph():
    moves = ["dusk called", "pass", "resign 2", "pass", "draw agreed"]
    review = reviewed(replay_of(diagram(HANGING, gangs=3), moves))
    assert (review.movers, sorted(review.moves)) == ({1: 0, 3: 1}, [1, 3])
    assert [point[2] > 0 for point in review.chances] == [True] * 3 + [False] * 3
    assert review.chances[-1] == (0.5, 0.5, 0)


def test_the_graph_comes_first_then_the_turn_on_show_and_then_the_drops():
    quiet = ["step b4 b3", "pass", "step b3 b4", "pass"]
    review, order = RoundReview(replay_of(diagram(HANGING), [*quiet, *HUNG])), []
    while review.advance(InlineWorker(), 0, turn=1, gang=0):
        order.append((len(review.chances), *review.moves))
    assert order[:3] == [(7,), (7, 1), (7, 1, 4)]
    assert review.done


def test_the_graph_drops_at_the_move_that_allowed_a_loss(monkeypatch):
    """With no search at all, the loss would show only once the leader has been taken."""
    monkeypatch.setattr(chances, "DEPTH", 0)
    monkeypatch.setattr(chances, "CHASE", 0)
    reds = [point[0] for point in reviewed(hung_leader()).chances]
    assert reds[0] > 0.4
    assert reds[1] == reds[2] < 0.25


def test_a_round_that_is_not_over_is_refused():
    with pytest.raises(BadInputError, match="secrets stay shut"):
        RoundReview(replace(replay_of(diagram(HANGING), HUNG), abandoned=False))
