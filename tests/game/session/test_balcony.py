"""What those who are not playing can do: back a gang, sit out, or leave their gang to a bot."""

import contextlib
import json
from pathlib import Path
from random import Random

import pytest

from components.lobby import HouseRules, Motion, Pace, Phase, RefusedError, Secrecy
from components.presets import DUSK, usual_turns
from components.world import PUBLIC
from game.base.background_worker import InlineWorker
from game.base.errors import BadInputError
from game.formats.field.party_saves import SavedParty
from game.formats.records import Records
from game.rounds.history import RoundHistory
from game.session.party.bots import PartyBots
from game.session.party.hot_seat import PartyHotSeat
from game.session.party.seats import BACK
from game.session.party.session import PartySession
from game.session.party.waits import BETWEEN_ROUNDS_SECONDS, guess_waits, turn_seconds
from levels.diagram import diagram
from tests.evenings import anything, new_evening
from tests.game.session.test_hosting import agree, gathered, passes, reloaded, started, wait

SAMPLE = Path(__file__).parents[2] / "samples" / "party-3.json"


def names(people):
    return "".join(person.name for person in people)


def table(session):
    return names(session.lobby.seats), names(session.lobby.balcony)


def person(session, name):
    return next(person for person in session.lobby.people if person.name == name)


def win(session, winner):
    for name in names(session.lobby.seats).replace(winner, ""):
        session.resign(name)


def waits(session):
    lobby, field = session.lobby, session.round and session.round.view(PUBLIC)
    return guess_waits(lobby.balcony, lobby, field, session.house, session.pace)


def test_whoever_backs_the_winner_scores_once_and_chooses_afresh_for_the_next_round():
    session = gathered("ABCDEFGHI")
    for backer, favourite in ("EA", "FB", "IB", "IA"):
        session.back(backer, favourite)
    session.move_on()
    win(session, "A")
    session = reloaded(session)
    assert [(p.backing, p.backer_points) for p in session.lobby.balcony] == [
        ("A", 1),
        ("B", 0),
        (None, 0),
        (None, 0),
        ("A", 1),
    ]
    session.move_on()
    assert {p.name: p.backer_points for p in session.lobby.people if p.backer_points} == {
        "E": 1,
        "I": 1,
    }
    assert not any(p.backing for p in session.lobby.people)


def test_nobody_scores_on_a_draw():
    session = gathered("ABCDE")
    session.back("E", "A")
    session.move_on()
    session.call_vote(Motion.DRAW)
    agree(session)
    assert (session.lobby.phase, person(session, "E").backer_points) == (Phase.OVER, 0)


def test_backing_is_a_question_on_the_seat_of_each_person_who_waits():
    session = gathered("ABCDEF")
    bot = session.add_bot("easy")
    asked = {name: seat.asked() for name, seat in session.seats.items() if seat.asked()}
    assert {name: (it.topic, it.answers) for name, it in asked.items()} == dict.fromkeys(
        "EF", (BACK, tuple("ABCD"))
    )
    seen = {name: seat.version for name, seat in session.seats.items()}
    assert not session.seats["E"].submit("F", seen["E"])
    assert not session.seats[bot].submit("A", seen[bot])
    assert [session.seats[name].submit("C", seen[name]) for name in "EFE"] == [True, True, False]
    assert [p.backing for p in session.lobby.balcony] == ["C", "C", None]


def test_only_someone_who_waits_backs_only_a_player_and_only_before_the_round():
    session = gathered("ABCDEF")
    for backer, favourite in ("AB", "EF", "EZ", "ZA"):
        with pytest.raises(RefusedError):
            session.back(backer, favourite)
    session.move_on()
    with pytest.raises(RefusedError, match="during the count-in"):
        session.back("E", "A")


def test_a_backing_lapses_when_the_backer_sits_down_or_the_favourite_leaves():
    session = gathered("ABCDEFG")
    for backer, favourite in ("EB", "FA", "GB"):
        session.back(backer, favourite)
    session.sign_out("A")
    assert [person(session, name).backing for name in "EFG"] == [None, None, "B"]


def test_someone_who_sits_out_gives_up_a_seat_and_is_first_for_the_round_after():
    session = gathered("ABCDEFGH")
    session.sit_out("B")
    assert table(session) == ("ACDE", "BFGH")
    session.move_on()
    assert not person(session, "B").sitting_out
    win(session, "A")
    session.move_on()
    assert table(session) == ("BFGA", "HCDE")


def test_someone_who_waits_is_passed_over_for_one_round_and_keeps_their_place():
    session = started("ABCDEFGH")
    session.sit_out("E")
    win(session, "A")
    assert session.coming_down() == tuple("FGH")
    session.move_on()
    assert table(session) == ("FGHA", "EBCD")
    session.move_on()
    win(session, "A")
    assert session.coming_down() == tuple("EBC")


def test_a_winner_who_sits_out_keeps_the_win_but_not_the_streak():
    session = started("ABC")
    session.sit_out("A")
    assert table(session) == ("ABC", "")
    win(session, "A")
    session.move_on()
    assert table(session) == ("BC", "A")
    assert (person(session, "A").wins, person(session, "A").streak) == (1, 0)


def test_the_count_in_waits_if_too_few_will_play_and_goes_on_when_they_come_back():
    session = gathered("AB")
    session.sit_out("A")
    assert session.lobby.phase is Phase.GATHERING
    session.sit_out("A", False)
    assert (session.lobby.phase, table(session)) == (Phase.COUNT_IN, ("BA", ""))


def test_a_bot_plays_a_gang_until_it_is_taken_back():
    session = started("AB")
    wait(session, 20)
    session.hand_to_bot("A", "easy")
    session = reloaded(session)
    bots = PartyBots(session, InlineWorker())
    wait(session, 60)  # a bot has no clock
    assert (session.round.view(PUBLIC).turn, bots.update(0), bots.update(0)) == (0, True, False)
    passes(session)
    session.take_from_bot("A")
    assert (bots.update(0), session.mover, session.clock()) == (False, 0, (30, 30))


def test_a_stand_in_has_no_vote_and_its_win_is_the_persons_own():
    session = started("ABC")
    session.hand_to_bot("A")
    session.call_vote(Motion.DRAW)
    assert names(session.lobby.ballot.voters) == "BC"
    session.vote("B", False)
    win(session, "A")
    (records := Records()).count(session.finished[0])
    best = records.ranking()[0]
    assert (best.name, best.bot, best.wins, best.streak) == ("A", None, 1, 1)
    session.move_on()
    session.move_on()
    assert [(p.name, p.bot) for p in session.players] == [("B", None), ("C", None), ("A", None)]


def test_only_a_person_whose_gang_stands_can_hand_it_over():
    session = gathered("ABC")
    bot = session.add_bot("easy")
    session.move_on()
    session.sign_in("E")
    session.resign("C")
    for name, level in (("C", "easy"), ("E", "easy"), (bot, "easy"), ("A", "wizard")):
        with pytest.raises(RefusedError):
            session.hand_to_bot(name, level)


def test_three_get_a_seat_after_each_round_and_a_bot_gets_no_guess():
    session = gathered("ABCDEFGH", optional_rules=(DUSK,))
    session.add_bot("easy")
    a_round = usual_turns((DUSK,), 4) * 10 + BETWEEN_ROUNDS_SECONDS
    assert waits(session) == {"E": a_round, "F": a_round, "G": a_round, "H": 2 * a_round}
    session.move_on()
    session.sit_out("E")
    assert waits(session) == {"E": 2 * a_round, "F": a_round, "G": a_round, "H": a_round}


def test_a_wait_shortens_as_the_round_goes_on_and_when_the_dusk_is_called():
    session, guesses = started("ABCDE"), []
    for step in (
        lambda: None,
        lambda: passes(session, 8),
        lambda: session.resign("D"),
        lambda: (session.call_vote(Motion.DUSK), agree(session)),
        lambda: (session.resign("B"), session.resign("C")),
    ):
        step()
        guesses.append(waits(session)["E"])
    assert guesses == sorted(set(guesses), reverse=True)
    assert guesses[-1] == BETWEEN_ROUNDS_SECONDS


def test_the_pace_is_that_of_this_evenings_turns_even_with_no_clock():
    session = started("AB", turn_seconds=None)
    for _ in range(12):
        wait(session, 29)
        passes(session)
    assert reloaded(session).pace == Pace(12, 12 * 29_000)
    assert (turn_seconds(Pace()), turn_seconds(session.pace)) == (10, 20)


def anything_more(evening, rng):
    session = evening.session
    if rng.random() < 0.6 or not session.lobby.people:
        anything(evening, rng)
        return
    name, other = (rng.choice(session.lobby.people).name for _ in range(2))
    with contextlib.suppress(RefusedError):
        rng.choice(
            (
                lambda: session.back(name, other),
                lambda: session.back(name, other),
                lambda: session.sit_out(name, rng.random() < 0.3),
                lambda: session.hand_to_bot(name),
                lambda: session.take_from_bot(name),
            )
        )()
    while evening.unshown():
        evening.shown()


def test_whatever_the_balcony_does_the_party_is_sound_and_its_save_opens_the_same():
    keys = set()
    for seed in range(6):
        rng, evening = Random(seed), new_evening(seed)
        session = evening.session
        session.host()
        for name in "ABCDEF":
            session.sign_in(name)
        session.back("F", rng.choice("ABCD"))
        for step in range(90):
            anything_more(evening, rng)
            lobby = session.lobby
            assert not any(p.backing for p in lobby.seats)
            assert not any(p.stand_in or p.streak for p in lobby.balcony)
            if session.round is None:
                assert not any(p.sitting_out or p.stand_in for p in lobby.seats)
            if step % 6 == 0 and not lobby.ballot:
                session.resume()
                twin, written = reloaded(session), session.as_json()
                assert (twin.as_json(), twin.lobby) == (written, session.lobby)
                keys |= {*written, *(key for guest in written["guests"] for key in guest)}
    assert keys >= {"backing", "sits_out", "stand_in", "pace"}


def test_a_version_3_save_opens_whole():
    stored = json.loads(SAMPLE.read_bytes())
    session = PartySession.resumed(SavedParty.read(stored), HouseRules())
    assert {"version": 3} | json.loads(json.dumps(session.as_json())) == stored
    wren = person(session, "Wren")
    assert (wren.backing, wren.backer_points, wren.sitting_out) == ("Mara", 1, True)
    assert (person(session, "Mara").stand_in, len(session.summaries)) == ("normal", 1)
    assert session.round.view(PUBLIC).dusk is not None


@pytest.mark.parametrize(
    ("guest", "change", "cause"),
    [
        (-1, {"backing": "Nobody"}, "backs someone who has no seat"),
        (0, {"backing": "Mara"}, "both plays and backs"),
        (-1, {"stand_in": "easy"}, "no gang to hand"),
        (0, {"stand_in": "wizard"}, "unknown kind of bot"),
        (-1, {"sits_out": 9}, "not the next"),
        (-1, {"backer_points": -1}, "backer_points"),
        (None, {"declined": ["lunch"]}, "declined"),
        (None, {"pace": {"turns": -12, "milliseconds": 0}}, "turns"),
    ],
)
def test_a_save_that_could_not_have_happened_is_refused_with_its_cause(guest, change, cause):
    stored = json.loads(SAMPLE.read_bytes())
    (stored if guest is None else stored["guests"][guest]).update(change)
    with pytest.raises(BadInputError, match=cause):
        SavedParty.read(stored)


def test_handing_a_gang_to_a_bot_does_not_leave_the_other_players_view_open():
    session = started("AB")
    hot_seat = PartyHotSeat(session, Secrecy.PASS)
    session.hand_to_bot("A")
    assert (hot_seat.soloist, hot_seat.viewer) == (None, PUBLIC)


def test_someone_who_sits_out_misses_only_the_restarted_round_and_the_save_opens():
    session = started("ABC")
    session.sit_out("A")
    session.abandon()
    assert table(reloaded(session)) == ("BC", "A")
    session.move_on()
    win(session, "B")
    session.move_on()
    assert "A" in table(session)[0]


def test_no_restart_is_offered_when_only_an_absent_player_could_object():
    session = gathered("A")
    session.add_bot("easy")
    session.move_on()
    session.hand_to_bot("A", "easy")
    session.sign_in("B")
    history, bots = session.round, PartyBots(session, InlineWorker())
    for _ in range(4):
        bots.update(0)
    assert session.round is history
    assert history.moves


@pytest.mark.parametrize(("ground", "whole"), [("", True), ("g", False)])
def test_a_crowd_is_not_warned_from_a_view_that_lacks_one_of_the_movers_mushrooms(ground, whole):
    session = started("AB")
    hot_seat = PartyHotSeat(session, Secrecy.CROWD)
    session.replace_round(RoundHistory(diagram(f"3 | L0 {ground}S0\n c d")))
    assert hot_seat.shows_whole_gang == whole
    hot_seat.look(True)
    assert hot_seat.shows_whole_gang
