"""Whole games, played through seats alone, with no window and no hot seat."""

from dataclasses import replace
from random import Random

import pytest

from components.actions import PASS, Action
from components.events import Died
from components.lobby import HouseRules, Motion, Pause, Person, Phase
from components.table.agenda import GO
from components.table.events import Rolled
from components.tiles import parse_tile
from components.world import EVERYTHING, PUBLIC
from game.base.background_worker import InlineWorker
from game.rounds.history import RoundHistory
from game.session.party.bots import PartyBots
from game.session.party.seats import MOVE, VOTE
from game.session.party.session import PartySession
from game.session.seats import TakenBack
from game.session.table.bots import TableBots
from game.session.table.session import TableSession
from levels.diagram import diagram
from levels.table_games import game_texts
from tests.fields import melee, other_secrets

PEOPLE = [Person("Mara", 0), Person("Otto", 1), Person("Cog", None, bot="easy")]


def party(names="AB", position=None, **house):
    session = PartySession(1, HouseRules(**house))
    for name in names:
        session.sign_in(name)
    session.move_on()
    if position:
        session.replace_round(RoundHistory(position))
    return session


def table(game, people=PEOPLE):
    return TableSession.new(game_texts()[game], people, [None] * len(people), 3)


def everything(session):
    return session.as_json(), {name: seat.version for name, seat in session.seats.items()}


def answer_carelessly(session, seat, rng):
    """Give one answer, and then the same one and an older one, which must both be ignored."""
    answer, version = rng.choice(seat.asked().answers), seat.version
    assert not seat.submit(answer, version + 1)
    assert seat.submit(answer, version)
    after = everything(session)
    assert seat.version > version
    for stale in (version, version - 1, 0):
        for again in (answer, *(seat.asked().answers[:1] if seat.asked() else ())):
            assert not seat.submit(again, stale)
    assert everything(session) == after


def play_on(session, bots, rng):
    """One step of any session. A seat's version must rise just when what it sees changes."""
    before = {seat: (seat.version, seat.view(), seat.asked()) for seat in session.seats.values()}
    people = [session.seats[player.name] for player in session.players if not player.bot]
    if asked := [seat for seat in people if seat.asked()]:
        answer_carelessly(session, rng.choice(asked), rng)
    elif not bots.update(0):
        session.tick(4)
    for seat, (version, *seen) in before.items():
        changed = seen != [seat.view(), seat.asked()] or bool(seat.events_since(version))
        assert (seat.version > version) == changed


def test_a_whole_evening():
    session, rng = PartySession(2, HouseRules(turn_limit=40)), Random(2)
    for name in "ABCDE":
        session.sign_in(name)
    session.add_bot("easy")
    for name in "CDE":
        session.sign_out(name)
    bots = PartyBots(session, InlineWorker())
    while len(session.finished) < 3:
        play_on(session, bots, rng)
        if session.finished and len(session.seats) == 3:
            session.sign_in("F")
            session.sign_in("G")
    assert [len(replay.players) for replay in session.finished] == [3, 4, 4]
    assert {"F", "G"} <= {player.name for player in session.finished[2].players}
    for replay in session.finished:
        assert replay.history().view(PUBLIC).result == replay.result is not None


@pytest.mark.parametrize("game", ["dice-run", "war", "elimination"])
def test_a_whole_table_game(game):
    session, rng = table(game), Random(1)
    bots = TableBots(session, InlineWorker())
    while not session.over:
        play_on(session, bots, rng)
        for number, seat in enumerate(session.seats.values()):
            others = (it for n, it in enumerate(seat.view().seats) if n != number)
            assert not any(card for other in others for card in other.hand)
    (replay,) = session.finished
    assert replay.play_through()[0].result == replay.result is not None


def test_only_the_seat_that_is_asked_can_answer_and_only_with_what_is_on_offer():
    session = party("ABCDE")
    mover, waiting, balcony = (session.seats[name] for name in "ABE")
    before = everything(session)
    assert (mover.asked().topic, waiting.asked(), balcony.asked()) == (MOVE, None, None)
    for seat in (waiting, balcony, session.seat_of(PUBLIC), session.seat_of(EVERYTHING)):
        assert (seat.submit(PASS, seat.version), seat.preview(PASS)) == (False, None)
    for answer in (True, GO, Action("step", None, 0, 1)):
        assert not mover.submit(answer, mover.version)
    assert everything(session) == before


def test_several_seats_are_asked_at_once_and_may_answer_in_any_order():
    session = party("ABC")
    session.call_vote(Motion.DRAW)
    seen = {name: seat.version for name, seat in session.seats.items()}
    assert [seat.asked().topic for seat in session.seats.values()] == [VOTE] * 3
    for name in "CAB":
        assert session.lobby.phase is Phase.PLAYING
        assert session.seats[name].submit(True, seen[name])
        assert not session.seats[name].submit(False, session.seats[name].version)
    assert session.lobby.result.winner is None


def test_a_vote_on_one_motion_does_not_count_in_the_next():
    session = party("ABC")
    session.call_vote(Motion.DRAW)
    late = session.seats["B"].version
    assert session.seats["A"].submit(False, session.seats["A"].version)
    session.call_vote(Motion.DRAW)
    assert not session.seats["B"].submit(True, late)


def test_a_move_survives_a_newcomer_but_not_a_pause_or_a_take_back():
    session = party(take_backs=True)
    seat, version = session.seats["A"], session.seats["A"].version
    session.sign_in("C")
    assert seat.version > version
    assert seat.submit(PASS, version)
    before = seat.version
    session.take_back()
    assert (seat.events_since(before), seat.submit(PASS, version)) == ([TakenBack()], False)
    version = seat.version
    session.pause(Pause.ASKED)
    assert (seat.asked(), seat.submit(PASS, seat.version)) == (None, False)
    session.resume()
    assert (seat.submit(PASS, version), seat.submit(PASS, seat.version)) == (False, True)


def test_the_clock_changes_no_version_until_it_runs_out():
    session = party()
    before = [seat.version for seat in session.seats.values()]
    for _ in range(29):
        session.tick(1)
    assert [seat.version for seat in session.seats.values()] == before
    session.tick(1)
    assert [story.why for story in session.seats["B"].events_since(before[1])] == ["time_up"]


def test_a_seat_knows_nothing_of_secrets_until_the_round_is_over():
    for seed in range(20):
        position = melee(rng := Random(seed), 2)
        position = replace(position, to_move=0)
        seen = []
        for truth in (position, other_secrets(rng, position, 0)):
            session = party(position=truth)
            seat = session.seats["A"]
            previews = [seat.preview(answer) for answer in seat.asked().answers[::5]]
            seen.append((seat.version, seat.view(), seat.asked(), previews))
        assert seen[0] == seen[1]
        session.resign("B")
        assert seat.view().field == session.round.view(EVERYTHING)


def test_a_preview_on_the_field_tells_who_would_die_and_changes_nothing():
    session = party(position=diagram("5 | . . T1\n4 | S0 . .\n3 | . S0 .\n b c d"))
    seat, step = session.seats["A"], Action("step", None, parse_tile("b4"), parse_tile("c4"))
    before = everything(session)
    assert [fate.at for fate in seat.preview(step).fates] == [parse_tile("d5")]
    assert everything(session) == before
    assert seat.submit(step, seat.version)
    (story,) = seat.events_since(before[1]["A"])
    assert [event.at for event in story.events if isinstance(event, Died)] == [parse_tile("d5")]


@pytest.mark.parametrize("game", ["dice-run", "war"])
def test_a_preview_at_the_table_comes_true_and_never_foretells_a_roll(game):
    session, rng, foretold = table(game, PEOPLE[:2]), Random(4), 0
    for _ in range(25):
        seat = session.seat_of(session.asking)
        if session.over:
            break
        answer, version = rng.choice(seat.asked().answers), seat.version
        expected = seat.preview(answer)
        assert seat.submit(answer, version)
        happened = tuple(moment.event for moment in seat.events_since(version))
        assert happened[: len(expected)] == expected
        assert not any(isinstance(event, Rolled) for event in expected)
        foretold += len(expected)
    assert foretold > 3


def test_a_seat_that_was_away_reads_the_same_events_as_one_that_kept_up():
    session, rng = table("war", PEOPLE[:2]), Random(5)
    seat, kept_up = session.seats["Otto"], []
    start = seat.version
    for _ in range(8):
        asked, version = session.seat_of(session.asking), seat.version
        assert asked.submit(rng.choice(asked.asked().answers), asked.version)
        kept_up += seat.events_since(version)
    before = everything(session), seat.view()
    assert seat.events_since(start) == kept_up != []
    assert (everything(session), seat.view()) == before
    session.take_back()
    assert seat.events_since(start)[-1] == TakenBack()


def test_a_seat_that_has_left_the_party_can_do_nothing():
    session = party("ABC")
    session.sign_in("D")
    session.call_vote(Motion.RESTART)
    gone, version = session.seats["C"], session.seats["C"].version
    for name in "AB":
        session.vote(name, True)
    session.sign_out("C")
    session.sign_in("C")
    session.move_on()
    session.call_vote(Motion.DRAW)
    assert [gone.submit(False, it) for it in (version, gone.version)] == [False, False]
    assert session.lobby.ballot is not None


def test_something_that_only_equals_an_answer_is_not_one():
    session = party()
    seat = session.seats["A"]
    assert not seat.submit(tuple(PASS), seat.version)
    session.call_vote(Motion.DRAW)
    assert not seat.submit(1, seat.version)
