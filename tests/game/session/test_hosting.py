"""The game as the host of a party: the count-in that tops up, and the votes that it offers."""

import json
from dataclasses import replace

import pytest

from components.actions import PASS
from components.lobby import HouseRules, Motion, Phase, RefusedError
from components.presets import DUSK
from components.world import PUBLIC
from game.formats.field.party_saves import SavedParty
from game.rounds.history import RoundHistory
from game.session.party.session import PartySession
from systems.lobby.votes import DRAGGING_TURNS


def gathered(names, *, hosted=True, **house):
    session = PartySession(1, HouseRules(leaders_may_hide=True, **house))
    if hosted:
        session.host()
    for name in names:
        session.sign_in(name)
    return session


def started(names, **options):
    session = gathered(names, **options)
    session.move_on()
    return session


def wait(session, seconds):
    for _ in range(seconds):
        session.tick(1)


def passes(session, count=1):
    for _ in range(count):
        seat = session.seat_of(session.mover)
        assert seat.submit(PASS, seat.version)


def agree(session):
    for voter in session.lobby.ballot.voters:
        session.vote(voter.name, True)


def offered(session):
    ballot = session.lobby.ballot
    return ballot.motion if ballot and ballot.offered else None


def reloaded(session):
    saved = SavedParty.read(json.loads(json.dumps(session.as_json())))
    twin = PartySession.resumed(saved, session.house)
    twin.host()
    twin.resume()
    return twin


@pytest.mark.parametrize(("hosted", "left"), [(True, 20), (False, 5)])
def test_signing_in_tops_up_a_hosted_count_in(hosted, left):
    session = gathered("AB", hosted=hosted)
    wait(session, 15)
    session.sign_in("C")
    assert session.clock() == (left, 20)


def test_signing_in_leaves_a_turns_clock_alone():
    session = started("AB")
    wait(session, 25)
    session.sign_in("C")
    assert session.clock() == (5, 30)


@pytest.mark.parametrize(("waited", "left"), [(3, 20), (18, 20)])
def test_backing_puts_the_count_in_back_to_its_start(waited, left):
    session = gathered("ABCDEF")
    wait(session, waited)
    session.back("E", "A")
    assert session.clock() == (left, 20)


def test_a_restart_is_offered_when_the_turn_ends_and_fills_the_seats():
    session = started("AB")
    session.sign_in("C")
    wait(session, 5)
    assert offered(session) is None
    passes(session)
    assert offered(session) is Motion.RESTART
    agree(session)
    assert ([p.name for p in session.lobby.seats], session.clock()) == (list("ABC"), (20, 20))


def test_a_restart_is_not_offered_again_after_a_no_until_the_next_round():
    session = started("AB")
    session.sign_in("C")
    passes(session)
    session.vote("B", False)
    session = reloaded(session)
    session.sign_in("D")
    passes(session, 4)
    assert (session.lobby.ballot, Motion.RESTART in session.lobby.motions) == (None, True)
    session.sign_out("D")
    session.resign("A")
    session.move_on()
    session.move_on()
    session.sign_in("E")
    passes(session)
    assert offered(session) is Motion.RESTART


def test_no_restart_is_offered_for_a_bot_a_full_table_or_someone_who_sits_out():
    with_a_bot, full, resting = started("AB"), started("ABCDE"), gathered("ABC")
    with_a_bot.add_bot("easy")
    resting.sit_out("C")
    resting.move_on()
    for session in (with_a_bot, full, resting):
        passes(session, 2)
        assert session.lobby.ballot is None


def test_a_party_with_no_host_is_offered_neither_a_restart_nor_the_dusk():
    session = started("AB", hosted=False)
    session.sign_in("C")
    passes(session, 40)
    assert offered(session) is Motion.DRAW


def test_the_dusk_is_called_by_vote_once_and_survives_a_reload():
    session = started("ABC")
    session.call_vote(Motion.DUSK)
    session.vote("A", True)
    assert session.round.view(PUBLIC).dusk is None
    for name in "BC":
        session.vote(name, True)
    for party in (session, reloaded(session)):
        assert party.round.view(PUBLIC).dusk.rings == 0
        assert (party.lobby.motions, party.mover) == ((Motion.DRAW,), 0)
        with pytest.raises(RefusedError):
            party.call_vote(Motion.DUSK)


def test_a_round_that_begins_with_the_dusk_has_no_vote_on_it():
    assert started("AB", optional_rules=(DUSK,)).lobby.motions == (Motion.DRAW,)


def test_a_take_back_stops_at_the_call_of_the_dusk():
    session = started("AB", take_backs=True)
    passes(session, 2)
    session.call_vote(Motion.DUSK)
    agree(session)
    called = session.round.view(PUBLIC)
    passes(session, 2)
    session = reloaded(session)
    while session.can_take_back:
        session.take_back()
    assert session.round.view(PUBLIC) == called


def test_a_quiet_round_is_offered_the_dusk_first_and_after_a_no_only_draws():
    session = started("AB")
    for motion in (Motion.DUSK, Motion.DRAW, Motion.DRAW):
        passes(session, 39)
        assert session.lobby.ballot is None
        passes(session)
        assert offered(session) is motion
        session.vote("A", False)


def test_a_long_round_is_offered_the_dusk_though_it_is_not_quiet():
    session = started("AB")
    late = replace(session.round.opening, turn=DRAGGING_TURNS - 2)
    session.replace_round(RoundHistory(late, session.round.options))
    passes(session)
    assert session.lobby.ballot is None
    passes(session)
    assert offered(session) is Motion.DUSK


def test_no_draw_is_offered_while_the_dusk_closes_in():
    session = started("ABCD", optional_rules=(DUSK,))
    while session.lobby.phase is Phase.PLAYING:
        assert session.lobby.ballot is None
        passes(session)
