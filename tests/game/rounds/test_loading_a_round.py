"""A round that is loaded tells only the turns that are read, and tells them as they were played."""

import pickle
import random

import pytest

from components.actions import PASS
from components.field import Options
from components.lobby import HouseRules
from components.world import EVERYTHING, PUBLIC
from game.base.background_worker import InlineWorker
from game.base.errors import BadInputError
from game.base.mod_errors import ModError
from game.formats.field.party_saves import SavedParty
from game.rounds.history import RoundHistory
from game.rounds.moves import RoundMove
from game.rounds.replaying import TOLD_AT_ONCE, play_through
from game.session.party.session import PartySession
from levels.diagram import diagram
from scripts.benchmarks.loading import long_party
from systems.field.round import Round
from tests.modding import one_file, start

TURNS, VIEWERS = 260, 6


@pytest.fixture(scope="module")
def played():
    """Four gangs play at random, with moves from the public view, timeouts and a resignation."""
    history, luck = RoundHistory(Round.new(4, 3).position()), random.Random(3)
    for turn in range(TURNS):
        viewer = luck.choice((PUBLIC, EVERYTHING))
        if turn == 150:
            history.resign(1)
        elif turn % 37 == 0:
            history.play(PASS, viewer, "time_up")
        else:
            history.play(luck.choice(history.actions(viewer)), viewer)
    assert any(turn[PUBLIC].fates for turn in history.turns[:-TOLD_AT_ONCE])
    return history


@pytest.fixture
def told(monkeypatch):
    """The viewer of each story that has been worked out."""
    viewers, tell = [], RoundMove.story

    def counting(move, round_, viewer, *rest):
        viewers.append(viewer)
        return tell(move, round_, viewer, *rest)

    monkeypatch.setattr(RoundMove, "story", counting)
    return viewers


def load(history, turns=TURNS):
    return play_through(history.opening, history.options, (), history.moves[:turns], None)


def test_a_party_resumes_and_shows_its_log_without_telling_the_older_turns(told):
    stored = long_party(120)
    told.clear()
    party = PartySession.resumed(SavedParty.read(stored), HouseRules())
    assert (len(party.round.turns), len(party.round.stories(PUBLIC, 12))) == (120, 12)
    assert len(told) == TOLD_AT_ONCE * VIEWERS
    assert party.round.turns[7][2] is party.round.turns[7][2]
    assert told[TOLD_AT_ONCE * VIEWERS :] == [2]


@pytest.mark.parametrize(("place", "wrong"), [(0, 3), (1, [2])])
def test_an_old_tally_that_disagrees_with_the_round_is_refused(place, wrong):
    stored = long_party(40)
    stored["tallies"][1][place] = wrong
    with pytest.raises(BadInputError, match="its seats and its round disagree"):
        SavedParty.read(stored).history()


def test_every_turn_reads_as_it_was_played_in_any_order(played):
    loaded = load(played)
    for index in random.Random(1).sample(range(TURNS), 12):
        assert loaded.turns[index][index % 4] == played.turns[index][index % 4]
    assert (loaded.turns, loaded.moves) == (played.turns, played.moves)
    with pytest.raises(KeyError):
        loaded.turns[0][4]


def test_an_early_move_against_the_rules_is_refused(played):
    moves = list(played.moves)
    moves[7] = moves[1]  # which was legal once, for another gang
    with pytest.raises(BadInputError, match=r"turn 8, .* is against the rules"):
        play_through(played.opening, played.options, (), moves, None)


def test_turns_that_are_taken_back_keep_their_stories_and_new_ones_get_their_own(played):
    loaded = load(played, 60)
    loaded.memory(2)
    taken_back = loaded.turns[30]
    while len(loaded.turns) > 30:
        loaded.undo()
    assert loaded.stories(1, 12) == [turn[1] for turn in played.turns[18:30]]
    fresh = load(played, 30)
    for history in (loaded, fresh):
        history.play(PASS, EVERYTHING)
    assert (loaded.turns, loaded.memory(2)) == (fresh.turns, fresh.memory(2))
    assert taken_back == played.turns[30] != loaded.turns[30]


class SlowWorker:
    """Answers on the second asking, through pickles as a real worker does."""

    def __init__(self):
        self.asked = 0

    def ask(self, seconds, *job):
        self.asked += 1
        if self.asked % 2:
            return None
        function, *arguments = pickle.loads(pickle.dumps(job))
        return pickle.loads(pickle.dumps(function(*arguments)))


@pytest.mark.parametrize("seat", [0, 3])
def test_a_seat_remembers_a_loaded_round_exactly(played, seat):
    assert load(played).memory(seat) == played.memory(seat)
    assert load(played).recall(seat, InlineWorker(), 0) == played.memory(seat)


def test_a_long_memory_is_left_to_the_worker_once_and_again_after_a_long_take_back(played, told):
    loaded, worker = load(played, 80), SlowWorker()
    told.clear()
    assert (loaded.recall(0, worker, 0), told) == (None, [])
    assert loaded.recall(0, worker, 0) == loaded.recall(0, worker, 0) == load(played, 80).memory(0)
    assert worker.asked == 2
    while len(loaded.turns) > 50:
        loaded.undo()
    assert loaded.recall(0, worker, 0) is None
    assert loaded.recall(0, worker, 0) == load(played, 50).memory(0)


def test_a_mod_that_fails_only_in_telling_an_early_turn_is_caught_on_loading(tmp_path):
    code = """
    def notice(change):
        raise ValueError("cannot tell")

    def plugin(rules):
        rules.add_noticer(notice)
    """
    mods = start(one_file(tmp_path, "mute", code))
    moves = ["step c5 d5", *["pass"] * 2 * TOLD_AT_ONCE]
    with pytest.raises(ModError, match="cannot tell"):
        play_through(diagram("5 | L0 . . . L1\n c d e f g"), Options(), mods, moves, None)
