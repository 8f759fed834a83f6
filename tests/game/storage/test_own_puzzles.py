"""A blunder comes back as a puzzle that is fair from the mover's view alone."""

import pytest

from components.actions import PASS
from components.field import Options
from components.presets import PRESETS, QUICK
from game.base.background_worker import InlineWorker
from game.bots.field.fair_goals import fair_goal, ruling_on
from game.bots.field.possible_positions import possible_positions
from game.formats.field.actions import read_action
from game.session.blunder_attempt import BlunderAttempt
from game.session.lesson_coach import Verdict
from game.storage.own_puzzles import keep_blunder
from game.storage.save_store import SaveStore
from levels.diagram import diagram
from levels.puzzles import PuzzleGoal
from systems.field.round import Round
from tests.fields import at
from tests.levels.proofs import Proof

# Red's web can take the leader on g5, or the cap on b5, which may or may not be the other.
TWO_CAPS = """
    9 | .    .    .    .    .    mS1  .
    5 | .    mL1  .    .    .    .    L1
    4 | .    .    .    S0   S0   .    .
    1 | dL0  .    .    .    .    .    .
        a    b    c    d    e    f    g
"""
SWAPPED = TWO_CAPS.replace("mS1", "mX").replace("mL1", "mS1").replace("mX", "mL1")
# Blue has a stumpling in the grass. On h5, it would make a web with the leader.
LURKER = """
    9 | .    .    .    .    gS1  .    .    .
    5 | .    .    .    .    .    .    L1   {}
    4 | .    .    .    S0   S0   .    .    .
    1 | dL0  .    .    .    .    .    .    .
        a    b    c    d    e    f    g    h
"""
IN_DANGER = """
    8 | .    .    .    .    .    dL1
    5 | L0   .    S1   S1   .    .
        c    d    e    f    g    h
"""
# If Red waits, Blue's leader can still be taken on d1 or on f1, but Red will not see which.
HIDES = """
    3 | .    S0   .    .    .    S0   .
    2 | dL0  .    .    w    .    .    dT0
    1 | d    .    g    L1   g    .    d
        b    c    d    e    f    g    h
"""
MISSED = (TWO_CAPS, "step e4 d3", "step e4 f4")


@pytest.fixture
def store(tmp_path):
    store = SaveStore(tmp_path, pytest.fail)
    yield store
    store.close()


def keep(store, picture, played, better, *, roles=(), **how):
    """Keep a blunder and prove it, as the list of puzzles does. Returns its puzzle, if any."""
    round_ = Round(diagram(picture, **how))
    moves = (read_action(played, round_), read_action(better, round_))
    assert keep_blunder(store, round_.view(0), *moves, roles=roles)
    [kept] = store.puzzles.contents.unproved
    found = fair_goal(kept.view, kept.played, kept.better, kept.options)
    store.puzzles.change(lambda progress: progress.settle(kept.name, found))
    return store.puzzles.contents.blunders.get(kept.name)


def tried(blunder, text):
    attempt = BlunderAttempt(blunder)
    attempt.chosen = next(it for it in attempt.actions() if str(it) == text)
    while attempt.awaits_reply:
        attempt.play(attempt.reply(InlineWorker(), 0))
    return attempt


def test_a_lucky_guess_is_not_an_answer_and_meets_bad_luck(store):
    blunder = keep(store, *MISSED)
    assert (blunder.goal, blunder.view.role_at(at("b5"))) == (PuzzleGoal.TAKE, None)
    assert tried(blunder, "step e4 f4").verdict is Verdict.RIGHT
    guess = tried(blunder, "step d4 c4")
    assert (guess.verdict, guess.ruling.needs_luck) == (Verdict.WRONG, True)
    assert guess.view.gangs[1].leaders == 2
    assert not tried(blunder, "step e4 d3").ruling.needs_luck


def test_a_remembered_role_is_shown_throughout_and_may_be_relied_on(store):
    blunder = keep(store, *MISSED, roles=[(at("b5"), "leader")])
    assert tried(blunder, "step d4 c4").verdict is Verdict.RIGHT
    views = [view for story in tried(blunder, "step e4 f4").stories(9) for view in story.views]
    assert {(it.role_at(at("b5")), it.role_at(at("f9"))) for it in views} == {("leader", None)}


def test_the_file_does_not_change_with_the_secrets(tmp_path):
    for name, picture in (("a", TWO_CAPS), ("b", SWAPPED)):
        store = SaveStore(tmp_path / name, pytest.fail)
        keep(store, picture, *MISSED[1:])
        store.close()
    assert len({(tmp_path / name / "puzzles.json").read_bytes() for name in "ab"}) == 1


@pytest.mark.parametrize(("ground", "goal"), [(".", PuzzleGoal.TAKE), ("g", None)])
def test_a_gain_that_an_enemy_in_the_grass_could_spoil_makes_no_puzzle(store, ground, goal):
    blunder = keep(store, LURKER.format(ground), "pass", "step e4 f4")
    assert (blunder and blunder.goal) == goal


def test_a_win_that_needs_a_guess_at_the_second_move_is_not_fair():
    position = diagram(HIDES)
    round_ = Round(position)
    assert Proof(position).reaches(PuzzleGoal.TAKE, PASS, 2)
    ruling = ruling_on(round_.view(0), PuzzleGoal.TAKE, 2, PASS, Options())
    assert (ruling.works, ruling.needs_luck) == (False, True)


def test_every_move_that_avoids_the_loss_is_accepted_and_the_rest_are_punished(store):
    blunder = keep(store, IN_DANGER, "step c5 d6", "step c5 b5")
    proof, verdicts = Proof(diagram(IN_DANGER)), []
    assert (blunder.goal, blunder.moves) == (PuzzleGoal.SAVE, 2)
    for move in (it for it in proof.round.actions() if it.verb != "deploy"):
        attempt, safe = tried(blunder, str(move)), proof.reaches(PuzzleGoal.SAVE, move, 2)
        verdicts.append(attempt.verdict)
        assert (attempt.verdict is Verdict.RIGHT) == safe == (attempt.view.gangs[0].leaders == 2)
    assert min(verdicts.count(it) for it in (Verdict.RIGHT, Verdict.WRONG)) >= 2


def test_a_better_move_that_is_not_sure_gives_way_to_one_that_is(store):
    assert str(keep(store, TWO_CAPS, "step e4 d3", "step d4 c4").better) == "step e4 f4"


def test_a_move_that_loses_nothing_makes_no_puzzle(store):
    assert keep(store, "1 | dL0\n a", "pass", "step a1 b2") is None
    assert store.puzzles.contents.blunders == {}


def test_in_a_crowd_the_later_enemy_is_a_danger_too(store):
    blunder = keep(store, IN_DANGER.replace("S1", "S2"), "pass", "step c5 b5", gangs=3, size=11)
    attempt = tried(blunder, "pass")
    assert (blunder.goal, blunder.moves, attempt.verdict) == (PuzzleGoal.SAVE, 1, Verdict.WRONG)
    assert [(it.gang, it.after.gangs[0].leaders) for it in attempt.stories(9)] == [
        (0, 2),
        (1, 2),
        (2, 1),
    ]


@pytest.mark.parametrize("gangs", [2, 4])
def test_a_quick_round_is_kept_with_its_rules_and_only_once(store, gangs):
    round_ = Round.new(gangs, 3, optional_rules=PRESETS[QUICK])
    blunder = (store, round_.view(round_.to_move), PASS, round_.actions()[-1])
    assert not keep_blunder(*blunder, mods=("any mod",))
    assert [keep_blunder(*blunder), keep_blunder(*blunder)] == [True, False]
    assert [it.view for it in store.puzzles.contents.unproved] == [blunder[1]]


def test_a_move_that_is_not_legal_is_not_kept(store):
    round_ = Round(diagram(TWO_CAPS))
    illegal = read_action("step e4 f4", round_)._replace(target=at("i5"))
    assert not keep_blunder(store, round_.view(0), PASS, illegal)


@pytest.mark.parametrize(("picture", "count"), [(TWO_CAPS, 2), (LURKER.format("g"), 2)])
def test_the_possible_positions_hold_the_real_one_and_all_look_alike(picture, count):
    position = diagram(picture)
    view = Round(position).view(0)
    found = list(possible_positions(view))
    assert (len(found), position in found) == (count, True)
    assert {Round(it).view(0) for it in found} == {view}
