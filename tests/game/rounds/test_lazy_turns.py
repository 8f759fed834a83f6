"""A turn's deaths are explained only for those who read its story, and as they happened."""

import gc
import pickle

import pytest

from components.lobby import HouseRules, Secrecy
from components.world import EVERYTHING, PUBLIC
from game.rounds.history import RoundHistory
from game.session.party.hot_seat import PartyHotSeat
from game.session.party.session import PartySession
from scripts.benchmarks.staging import MOVE, brawl, guest_name
from systems.field.previews import Previewer


def deadly_move(history):
    return next(action for action in history.actions(0) if str(action) == MOVE)


@pytest.fixture
def hot_seat():
    party = PartySession(seed=1, house=HouseRules(take_backs=True))
    for number in range(4):
        party.sign_in(guest_name(number))
    party.move_on()
    party.replace_round(RoundHistory(brawl()))
    return PartyHotSeat(party, Secrecy.OPEN)


def test_a_party_explains_deaths_only_for_the_screen_and_the_room(hot_seat, monkeypatch):
    deaths, explain = [], Previewer.explain
    monkeypatch.setattr(Previewer, "explain", lambda *given: deaths.append(1) or explain(*given))
    hot_seat.play(deadly_move(hot_seat.session.round))
    shown, heard = hot_seat.unshown()
    assert len(deaths) == len(shown.fates) + len(heard.fates) > 10


def test_a_story_that_is_first_read_after_a_take_back_is_as_it_was_played():
    history = RoundHistory(brawl())
    at_once = history.play(deadly_move(history), 0).copy()
    history.undo()
    later = history.play_lazily(deadly_move(history), 0)
    history.undo()
    history.resign(2)
    history.forget_previews()
    assert later == at_once == pickle.loads(pickle.dumps(later))
    assert at_once[EVERYTHING].fates and at_once[1] != at_once[PUBLIC]


def test_a_program_that_plays_a_round_itself_gets_plain_dictionaries():
    history = RoundHistory(brawl())
    turns = history.play(deadly_move(history), 0), history.resign(2), history.agree_draw()
    assert {type(turn) for turn in turns} == {dict}


def test_the_screen_shows_only_the_move_that_follows_a_take_back(hot_seat):
    party = hot_seat.session
    hot_seat.play(deadly_move(party.round))
    party.take_back()
    assert hot_seat.unshown() is None
    party.resign(party.players[2].name)
    assert (hot_seat.turns_behind, hot_seat.unshown()[0].why) == (1, "resigned")


def test_a_round_that_is_over_keeps_no_previewers(hot_seat):
    def previewers():
        gc.collect()
        return sum(type(it) is Previewer for it in gc.get_objects())

    party, before = hot_seat.session, previewers()
    hot_seat.play(deadly_move(party.round))
    assert previewers() > before
    for player in party.players[:3]:
        party.resign(player.name)
    party.move_on()
    assert (party.round, previewers()) == (None, before)
