"""When the device is handed over, when that is skipped, and when the mover's clock starts."""

import random
from dataclasses import replace

import pytest

from components.actions import PASS
from components.lobby import HouseRules, Pause, Secrecy
from components.presets import PRESETS
from components.world import EVERYTHING, PUBLIC
from game.formats.field.actions import read_action
from game.formats.field.party_saves import SavedParty
from game.rounds.history import RoundHistory
from game.session.party.hot_seat import GRACE_SECONDS
from levels.diagram import diagram
from systems.field.round import Round
from tests.evenings import hot_party

# Every mushroom starts at home, so that nothing is suspected at first.
GROUND = """
7 | .  .  .  .  .  .  .
6 | .  .  .  .  .  g  .
3 | .  .  m  .  .  .  .
    a  b  c  d  e  f  g
"""


def party(secrecy=Secrecy.PASS, names="AB", seed=1, **house):
    evening = hot_party(seed, HouseRules(**house), secrecy)
    for name in names:
        evening.session.sign_in(name)
    evening.session.move_on()
    return evening


def after(moves, position=None):
    """The first gang plays these moves, and the second whatever follows a slash, or passes."""
    history = RoundHistory(position or diagram(GROUND))
    for pair in moves:
        mine, _, theirs = pair.partition("/")
        for text in (mine, theirs or "pass"):
            position = history.view(EVERYTHING)
            history.play(read_action(text, Round(position)), position.to_move)
    return history


def wait(evening, seconds):
    for _ in range(seconds):
        evening.tick(1)


LEADERS = "deploy leader a1/deploy leader i9"
ON_MOSS = [LEADERS, "deploy trapper b2", "step b2 c3"]


@pytest.mark.parametrize(
    ("moves", "skipped"),
    [
        ([], True),
        (ON_MOSS[:2], True),  # a step into moss hides nothing that was not seen
        (ON_MOSS, False),  # a drop is on offer
        ([*ON_MOSS, "step c3 d3"], True),
        ([*ON_MOSS, "drop c3", "step c3 d3"], False),
        ([*ON_MOSS, "pass", "step c3 d3"], False),  # the room cannot tell that from a trap
        ([LEADERS, "deploy stumpling b2", "step b2 c3", "pass", "step c3 d3"], True),
        ([*ON_MOSS, "step c3 d4", "step d4 e5"], False),  # grass is a step away
        ([*ON_MOSS, "step c3 d4", "step d4 e5", "step e5 f6"], False),
        ([*ON_MOSS, "step c3 d4", "step d4 e5", "step e5 f6", "step f6 e5", "step e5 d4"], True),
    ],
)
def test_what_counts_as_something_to_hide(moves, skipped):
    assert after(moves).mover_has_nothing_to_hide() == skipped


@pytest.mark.parametrize(("last", "skipped"), [("d4 c3", True), ("d4 c4", False)])
def test_a_suspected_trap_is_known_to_be_gone_once_an_enemy_has_trodden_there(last, skipped):
    walk = ["deploy stumpling h8", "step h8 g7", "step g7 g6", "step g6 f5", "step f5 e4"]
    mine = ["deploy trapper b2", "step b2 c3", "drop c3", "step c3 d2", "step d2 e1"]
    moves = [LEADERS, *map("/".join, zip(mine, walk, strict=True)), "pass/step e4 d4"]
    assert after([*moves, f"pass/step {last}"]).mover_has_nothing_to_hide() == skipped


def test_a_suspected_trap_goes_with_its_trapper():
    mine = ["deploy trapper b2", "step b2 c3", "drop c3", "step c3 d3", "pass"]
    walk = ["step i9 h8", "step h8 g7", "step g7 g6", "step g6 f5", "step f5 e4"]
    moves = [LEADERS, *map("/".join, zip(mine, walk, strict=True))]
    assert not after(moves[:-1]).mover_has_nothing_to_hide()
    assert after(moves).mover_has_nothing_to_hide()


def test_a_tunnel_could_bump_only_while_somebody_is_unseen():
    holes = diagram("7 | . g o\n3 | o . .\n c g e")
    moves = [LEADERS, "deploy trapper b2/step i9 h8"]
    assert after([*moves, "step b2 c3"], holes).mover_has_nothing_to_hide()
    assert not after([*moves, "step b2 c3/step h8 g7"], holes).mover_has_nothing_to_hide()


def test_a_position_with_no_past_and_a_round_with_mods_are_handed_over():
    assert not RoundHistory(diagram("4 | T0 . m\n c d e")).mover_has_nothing_to_hide()
    history = after([])
    history.mods = ("any mod",)
    assert not history.mover_has_nothing_to_hide()


def test_a_take_back_takes_back_the_suspicion():
    history = after([*ON_MOSS, "drop c3", "step c3 d3"])
    assert not history.mover_has_nothing_to_hide()
    for _ in range(4):
        history.undo()
    history.play(read_action("step c3 d3", Round(history.view(EVERYTHING))), 0)
    history.play(PASS, 1)
    assert history.mover_has_nothing_to_hide()


def secretive(history, rng):
    """A random move, which is often a drop, a pass or a step into grass or moss."""
    view, offers = history.view(PUBLIC), history.actions(0)
    sly = [it for it in offers if it.target is None or view.ground(it.target) == "g"]
    mossy = [it for it in offers if it.target is not None and view.ground(it.target) == "m"]
    return rng.choice(rng.choice((sly, mossy or offers, offers)))


def opening(seed):
    rules = list(PRESETS.values())[seed % 2]
    return Round.new(2 + seed % 3, seed, optional_rules=rules).position()


@pytest.mark.parametrize("seed", range(12))
def test_whenever_it_is_skipped_the_mover_sees_only_what_all_see(seed):
    rng, history, skips = random.Random(seed), RoundHistory(opening(seed)), 0
    while (mover := history.view(PUBLIC).to_move) is not None and len(history.turns) < 120:
        skipped = history.mover_has_nothing_to_hide()
        if skipped:
            skips += 1
            assert history.view(mover) == history.view(PUBLIC)
            assert history.actions(mover) == history.actions(PUBLIC)
        turn = history.play(secretive(history, rng), mover)
        assert not skipped or turn[mover].beats == turn[PUBLIC].beats
    assert skips or seed % 2


def test_rounds_that_differ_only_in_secrets_are_handed_over_alike():
    """Each move of one round is matched in another by any move that looks the same in public."""
    answers, differed = set(), 0
    for seed in range(10):
        rng = random.Random(seed)
        one, other = RoundHistory(opening(seed)), RoundHistory(opening(seed))
        while (mover := one.view(PUBLIC).to_move) is not None and len(one.turns) < 70:
            assert one.mover_has_nothing_to_hide() == other.mover_has_nothing_to_hide()
            answers.add(one.mover_has_nothing_to_hide())
            differed += one.view(EVERYTHING) != other.view(EVERYTHING)
            move = secretive(one, rng)
            if not play_alike(other, one.play(move, mover)[PUBLIC], move, rng):
                break
    assert answers == {True, False}
    assert differed > 40


def play_alike(history, story, move, rng):
    view, offers = story.before, history.actions(story.gang)
    sly = [
        it
        for it in offers
        if it.target is None or "g" in (view.ground(it.target), view.ground(it.origin or 0))
    ]
    rng.shuffle(sly)
    seen_whole = story.beats[0].events and move not in sly and move in offers
    for action in [move] if seen_whole else sly:
        if history.play(action, story.gang)[PUBLIC] == story:
            return True
        history.undo()
    return False


def test_a_loaded_round_is_never_less_careful():
    evening, rng = party(seed=3, turn_seconds=None), random.Random(3)
    for turn in range(90):
        if ballot := evening.session.lobby.ballot:
            evening.cast_vote(ballot.voters[0].name, False)
        history = evening.session.round
        if turn % 6 == 0:
            loaded = SavedParty.read(evening.session.as_json()).history()
            assert loaded.mover_has_nothing_to_hide() <= history.mover_has_nothing_to_hide()
            assert turn > 20 or loaded.mover_has_nothing_to_hide() == evening.nothing_to_hide
        evening.look(True)
        evening.play(secretive(history, rng))
        evening.shown()


def test_a_skipped_turn_is_played_on_the_public_view():
    evening = party()
    assert (evening.handing_over, evening.nothing_to_hide, evening.viewer) == (False, True, PUBLIC)
    evening.play(evening.actions()[1])
    assert (evening.viewer, evening.nothing_to_hide) == (PUBLIC, False)
    evening.shown()
    assert (evening.session.mover, evening.nothing_to_hide) == (1, True)


@pytest.mark.parametrize("skipped", [True, False])
def test_the_clock_starts_at_the_first_look_or_after_a_grace_that_comes_once_a_turn(skipped):
    evening = party()
    if not skipped:
        evening.session.replace_round(RoundHistory(replace(diagram(GROUND), turn=2)))
    assert evening.handing_over != skipped
    wait(evening, GRACE_SECONDS - 1)
    evening.session.pause(Pause.ASKED)
    wait(evening, 9)
    evening.session.resume()
    wait(evening, 1)
    assert evening.session.clock() == (30, 30)
    wait(evening, 2)
    assert evening.session.clock() == (28, 30)
    evening.look(True)
    evening.play(PASS)
    evening.shown()
    wait(evening, 2)
    evening.look(True)
    evening.look(False)
    wait(evening, 3)
    assert evening.session.clock() == (27, 30)


@pytest.mark.parametrize("secrecy", [Secrecy.CROWD, Secrecy.OPEN])
def test_there_is_no_grace_where_the_device_stays_put(secrecy):
    evening = party(secrecy)
    wait(evening, 2)
    assert evening.session.clock() == (28, 30)


def test_sleep_during_the_grace_still_pauses():
    evening = party()
    evening.tick(600)
    assert evening.session.lobby.paused is Pause.SLEPT


def test_a_crowds_peek_closes_before_its_move_is_animated():
    evening = party(Secrecy.CROWD)
    evening.look(True)
    evening.play(PASS)
    assert evening.unshown()
    assert evening.viewer is PUBLIC


def test_only_a_pass_that_the_room_watched_is_told_to_it_as_one():
    evening = party(Secrecy.CROWD, take_backs=True)
    for private in (False, True, False):
        evening.look(private)
        evening.play(PASS)
        evening.shown()
    assert [story.action for story in evening.stories(3)] == [PASS, None, PASS]
    evening.session.take_back()
    evening.look(True)
    evening.play(PASS)
    evening.shown()
    assert [story.action for story in evening.stories(3)] == [PASS, None, None]
