"""The room's rules: who gets in, which seat a phone holds, and what it may do there."""

import json
import random
import shutil
from pathlib import Path

import pytest

from components.lobby import HouseRules, Motion, Pause, Person, Phase
from components.world import PUBLIC
from game.formats.field.party_saves import SavedParty
from game.formats.phone_room import KEPT_SECONDS, SavedRoom
from game.phones import messages
from game.phones.big_screen import BigScreen
from game.phones.limits import MOST_PHONES
from game.phones.news import Joined, Reacted
from game.session.party.session import PartySession
from game.session.table.session import TableSession
from game.storage.phone_room_file import PhoneRoomFile
from game.storage.player_folder import PlayerFolder
from levels.shroomiez import shroomiez
from levels.table_games import game_texts
from tests.game.phones.rooms import Gathering, PretendPhone

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def gathering():
    return Gathering()


def playing(gathering, *names):
    """Start a round, and return the phones in the order of play."""
    phones = dict(zip(names, gathering.join(*names), strict=True))
    gathering.party.move_on()
    return [phones[player.name] for player in gathering.party.players]


def show_war(gathering, *names, seed=1):
    people = [Person(name, None) for name in names]
    table = TableSession.new(game_texts()["war"], people, shroomiez()[: len(people)], seed)
    table.ask_at_once()
    gathering.screen = BigScreen(gathering.party, at_party=False, table=table)
    return table


def restarted(gathering):
    """Make the room and the party again from what would be on the disk."""
    party = SavedParty.read(json.loads(json.dumps(gathering.party.as_json())))
    room = SavedRoom.read(gathering.room.guests.saved("127.0.0.1:1").as_json())
    again = Gathering(PartySession.resumed(party, gathering.party.house), room)
    again.party.resume()
    return again


def test_a_phone_signs_in_with_a_name_and_a_badge(gathering):
    phone = gathering.phone()
    assert phone.state["screen"] == "signIn"
    assert phone.send("join", name=" Ann ", badge=2) == {}
    assert [(it.name, it.badge) for it in gathering.party.lobby.people] == [("Ann", 2)]
    assert (phone.state["me"]["name"], gathering.room.news) == ("Ann", [Joined("Ann")])


def test_two_who_choose_one_badge_together_both_get_in(gathering):
    for name in ("Ann", "Bo"):
        assert gathering.phone().send("join", name=name, badge=1) == {}
    assert [it.badge for it in gathering.party.lobby.people] == [1, 0]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "Type a name"), ("<b>x", "letters only"), ("Wolfeschl", "8 letters"), ("ᚠᚢ", "fonts")],
)
def test_a_bad_name_is_refused_with_its_cause(gathering, name, cause):
    assert cause in gathering.phone().send("join", name=name)["refusal"]
    assert gathering.party.lobby.people == ()


def test_a_seat_cannot_be_had_by_typing_its_name(gathering):
    gathering.party.sign_in("Cy")
    playing_phones = gathering.join("Ann", "Bo")
    gathering.party.move_on()
    playing_phones[0].send("leave")  # her gang has fallen, but the round still has her view
    thief = gathering.phone()
    for name in ("cy", "BO"):
        assert "already here" in thief.send("join", name=name)["refusal"]
    assert "Ann has a seat in the game" in thief.send("join", name="Ann")["refusal"]
    show_war(gathering, "Di", "Bo")
    assert "Di has a seat in the game" in thief.send("join", name="Di")["refusal"]
    assert thief.state["screen"] == "signIn"


def test_a_name_taken_in_advance_gives_no_seat_in_a_saved_table_game(gathering):
    [phone] = gathering.join("Ann")
    table = show_war(gathering, "Ann", "Bo")
    table.seat_of(0).submit(table.seat_of(0).asked().answers[0], table.seat_of(0).version)
    assert (phone.state["screen"], phone.ticket) == ("party", None)
    assert gathering.room.guests.holders(at_table=True) == set()


def test_a_phone_loses_its_seat_with_its_name_and_never_gets_a_namesakes(gathering):
    [phone] = gathering.join("Ann")
    other = PartySession(2, HouseRules())
    other.sign_in("Ann")
    gathering.screen = BigScreen(other)
    assert phone.state["screen"] == "signIn"
    assert phone.send("leave") == {"refusal": "Sign in first."}


def test_only_the_mover_can_move_and_a_repeat_changes_nothing(gathering):
    first, second = playing(gathering, "Ann", "Bo")
    ticket = first.ticket
    assert second.ticket is None
    assert "moved on" in second.send("choose", ticket=ticket, answer=0)["refusal"]
    for wrong in (-1, 10**6):
        assert "not possible" in first.send("choose", ticket=ticket, answer=wrong)["refusal"]
    request = first.request("choose", ticket=ticket, answer=0)
    assert gathering.ask(request) == {}
    second.choose(0)
    assert gathering.ask(request) == {}
    assert "moved on" in first.send("choose", ticket=ticket, answer=0)["refusal"]
    assert len(gathering.party.round.moves) == 2


def test_a_move_survives_a_newcomer_but_not_a_pause_or_a_restart(gathering):
    first, _ = playing(gathering, "Ann", "Bo")
    ticket = first.ticket
    gathering.join("Cy")
    assert first.ticket == ticket
    again = PretendPhone(restarted(gathering), first.token)
    assert again.state["field"] == first.state["field"]
    assert again.ticket not in (None, ticket)
    gathering.party.pause(Pause.ASKED)
    assert (first.ticket, first.state["holdUp"]) == (None, "The game is paused on the big screen.")


def test_the_balcony_sees_its_place_backs_a_gang_and_cheers(gathering):
    *_, eve, flo = gathering.join("Ann", "Bo", "Cy", "Di", "Eve", "Flo")
    assert [it.state["party"]["headline"] for it in (eve, flo)] == [
        "You’re next in line",
        "You’re number 2 in line",
    ]
    favourite = eve.state["party"]["seats"][2]["name"]
    eve.choose(2)
    assert gathering.party.lobby.balcony[0].backing == favourite == eve.state["party"]["backing"]
    flo.send("react", mood="gasp")
    flo.send("sit_out", out=True)
    assert gathering.room.news[-1] == Reacted("Flo", "gasp")
    assert flo.state["me"]["sittingOut"]


def test_votes_cast_at_the_same_moment_all_count(gathering):
    phones = playing(gathering, "Ann", "Bo", "Cy")
    gathering.party.call_vote(Motion.DRAW)
    assert {it.state["vote"]["title"] for it in phones} == {"Call it a draw?"}
    votes = [it.request("choose", ticket=it.ticket, answer=0) for it in phones]
    assert gathering.settle(*map(messages.Asking, range(3), votes)) == [{}] * 3
    assert gathering.party.lobby.phase is Phase.OVER


def test_a_locked_room_lets_nobody_new_in_but_an_invitation_works_once(gathering):
    gathering.party.sign_in("Ann")
    early, guests = gathering.phone(), gathering.room.guests
    guests.locked = True
    assert "locked" in gathering.enter()["refusal"]
    assert "locked" in early.send("join", name="Bo")["refusal"]
    code = guests.invite("Ann")
    assert gathering.phone(code.lower()).state["me"]["name"] == "Ann"
    assert "has been used" in gathering.enter(code)["refusal"]


def test_an_invitation_shuts_out_the_phone_that_had_the_seat(gathering):
    old, _ = playing(gathering, "Ann", "Bo")
    name, ticket = old.state["me"]["name"], old.ticket
    new = gathering.phone(gathering.room.guests.invite(name))
    assert "no longer in the room" in old.send("choose", ticket=ticket, answer=0)["refusal"]
    assert new.choose(0) == {}


def test_a_seat_that_is_taken_over_leaves_its_phone_until_it_is_given_back(gathering):
    first, _ = playing(gathering, "Ann", "Bo")
    name, ticket, guests = first.state["me"]["name"], first.ticket, gathering.room.guests
    guests.take_over(name)
    assert (first.state["screen"], first.ticket) == ("party", None)
    assert name not in guests.holders()
    assert "refusal" in first.send("choose", ticket=ticket, answer=0)
    assert "refusal" in first.send("leave")
    guests.take_over(name, False)
    assert first.choose(0) == {}


def test_a_full_room_drops_a_phone_that_never_joined_and_then_refuses(gathering):
    idle = gathering.phone()
    gathering.join(*(f"{a}{b}" for a in "ABCDEFGH" for b in "abcde"))
    assert len(gathering.room.guests.signed_in) == MOST_PHONES
    assert "no longer in the room" in idle.send("join", name="Late")["refusal"]
    assert f"{MOST_PHONES} phones" in gathering.enter()["refusal"]


def test_phones_do_not_spoil_a_battle_that_the_big_screen_is_still_showing(gathering):
    phones = gathering.join("Ann", "Bo")
    table = show_war(gathering, "Ann", "Bo")
    phones[0].choose(0)
    phones[0].choose(0)
    before = phones[1].state["table"]
    last_card = phones[1].request("choose", ticket=phones[1].ticket, answer=0)
    sent = gathering.room.update(0, gathering.screen, [messages.Asking(0, last_card)])
    assert [type(message) for message in sent] == [messages.Reply]
    gathering.screen = gathering.screen._replace(revealing=True)
    assert phones[1].state["table"] == before | {"revealing": True}
    assert [it.ticket for it in phones] == [None, None]
    gathering.screen = gathering.screen._replace(revealing=False)
    assert phones[table.asking].ticket


def test_the_clock_is_sent_when_it_starts_stops_or_jumps_and_not_as_it_runs(gathering):
    first, _ = playing(gathering, "Ann", "Bo")

    def frames(count, *, running=True):
        sent = []
        for _ in range(count):
            gathering.party.tick(0.1 * running)
            sent += gathering.room.update(0.1, gathering.screen)
        clocks = [it for it in sent if isinstance(it, messages.ClockReading)]
        return [(round(it.left), it.running) for it in clocks]

    gathering.settle()
    assert frames(50) == [(30, True)]
    assert frames(50, running=False) == [(25, False)]
    first.choose(0)
    assert frames(20) == [(30, True)]


def test_no_move_is_lost_or_doubled_in_a_thousand_disconnections():
    """A request or its reply is lost, old ones turn up late, and now and then the host restarts."""
    luck, gathering = random.Random(17), Gathering(PartySession(3, HouseRules(turn_limit=40)))
    tokens = {it.state["me"]["name"]: it.token for it in gathering.join("Ann", "Bo", "Cy")}
    disconnections, late, meant = 0, [], []
    while disconnections < 1000:
        party = gathering.party
        if party.mover is None:
            party.move_on()
            meant = []
            continue
        phone = PretendPhone(gathering, tokens[party.players[party.mover].name])
        answers = party.seat_of(party.mover).asked().answers
        number = luck.randrange(len(answers))
        request = phone.request("choose", ticket=phone.ticket, answer=number)
        while luck.random() < 0.8:
            disconnections += 1
            late.append(request)
            if luck.random() < 0.6:
                gathering.ask(luck.choice(late[-12:]))
        assert gathering.ask(request) == {}
        meant.append(str(answers[number]))
        assert party.round.moves == meant
        if luck.random() < 0.05:
            gathering = restarted(gathering)
            assert all("refusal" in gathering.ask(it) for it in late[-12:])
            assert gathering.party.round.view(PUBLIC) == party.round.view(PUBLIC)


def test_the_rooms_file_lasts_one_evening_and_holds_no_token(gathering, tmp_path, monkeypatch):
    [phone] = gathering.join("Ann")
    file = PhoneRoomFile(PlayerFolder(tmp_path), lambda notice: notice and pytest.fail(notice))
    file.save(room := gathering.room.guests.saved("127.0.0.1:7767"))
    assert phone.token not in (tmp_path / "phones.json").read_text("utf-8")
    written = file.load().written
    with monkeypatch.context() as later:
        later.setattr("time.time", lambda: written + KEPT_SECONDS)
        assert file.load() is None
    file.forget(room)
    assert file.load() is None


def test_the_sample_of_version_1_opens(tmp_path, monkeypatch):
    shutil.copy(SAMPLES / "phones-1.json", tmp_path / "phones.json")
    monkeypatch.setattr("time.time", lambda: 1_798_000_060)
    room = PhoneRoomFile(PlayerFolder(tmp_path), lambda it: it and pytest.fail(it)).load()
    assert (room.code, [guest.name for guest in room.guests]) == ("KQZBTW", ["Ann", "小明"])


def test_the_frame_that_takes_a_move_leaves_the_phones_states_to_the_next(gathering):
    mover, _ = playing(gathering, "Ann", "Bo")
    move = messages.Asking(0, mover.request("choose", ticket=mover.ticket, answer=1))
    frames = [gathering.room.update(0, gathering.screen, received) for received in ([move], [])]
    assert [sum(isinstance(it, messages.State) for it in sent) for sent in frames] == [0, 2]
