"""What a phone shows at the door and on the balcony, and that its words fit."""

import pytest

from game.phones.big_screen import BigScreen
from tests.game.phones.browsers import SIDEWAYS, UPRIGHT
from tests.game.phones.rooms import Gathering
from tests.game.phones.table_deals import deal

both_ways = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])


def balcony_of_two():
    gathering = Gathering()
    *_, eve, flo = gathering.join("Ann", "Bo", "Cy", "Di", "Eve", "Flo")
    return gathering, eve, flo


def test_the_balcony_is_told_whose_turn_it_is():
    gathering, eve, _ = balcony_of_two()
    party = gathering.party
    assert eve.state["party"]["mover"] is None
    party.move_on()
    for _ in range(2):
        assert eve.state["party"]["mover"] == party.players[party.mover].name
        seat = party.seat_of(party.mover)
        assert seat.submit(seat.asked().answers[0], seat.version)


def test_the_balcony_sees_the_winner_and_whoever_backed_them_hears_of_their_star():
    gathering, eve, flo = balcony_of_two()
    winner, *losers = (seat["name"] for seat in eve.state["party"]["seats"])
    eve.choose(0)
    flo.choose(1)
    gathering.party.move_on()
    for name in losers:
        gathering.party.sign_out(name)
    backer, other = eve.state["party"], flo.state["party"]
    assert backer["headline"] == other["headline"] == f"{winner} wins!"
    assert backer["portrait"] == other["portrait"]
    assert ("star" in backer["detail"], "star" in other["detail"]) == (True, False)
    assert eve.state["me"]["stars"] == 1


def test_away_from_the_field_a_guest_sees_who_is_here_or_at_the_table():
    gathering = Gathering()
    eve, _ = gathering.join("Eve", "Flo")

    def company():
        return [person["name"] for person in eve.state["party"]["company"]["people"]]

    assert eve.state["party"]["company"] is None
    gathering.screen = BigScreen(gathering.party, at_party=False)
    assert company() == ["Eve", "Flo"]
    gathering.screen = gathering.screen._replace(table=deal("war"))
    assert company() == ["Ann", "Bo", "Cy"]


@both_ways
def test_names_stay_on_one_line_and_the_menu_fits(running, phones, size):
    with running.between_frames():
        for name in ("WWWWWWWW", "Mohammed"):
            running.party.sign_in(name)
    page = phones.join(running.host.link(), "Eve", size)
    page.evaluate("document.fonts.ready.then(() => true)")
    widest, usual = (page.get_by_text(name, exact=True) for name in ("WWWWWWWW", "Mohammed"))
    assert widest.bounding_box()["height"] == usual.bounding_box()["height"] < 30
    assert usual.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    page.get_by_role("button", name="Menu").tap()
    assert page.get_by_role("dialog").evaluate("(it) => it.scrollHeight <= it.clientHeight")


def test_a_blank_code_is_not_sent_as_a_guess(running, phones):
    page, sent = phones.open(running.host.link().partition("#")[0]), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.get_by_role("button", name="Enter").tap()
    page.get_by_text("Type the code first.").wait_for()
    assert sent == []


def test_a_guest_who_found_the_room_locked_need_not_type_its_code(running, phones):
    guests = running.host.room.guests
    guests.locked = True
    page = phones.open(running.host.link())
    page.get_by_text("locked the room").wait_for()
    assert page.get_by_label("Room code").input_value() == guests.code
    guests.locked = False
    page.get_by_role("button", name="Enter").tap()
    page.get_by_label("Name", exact=True).wait_for()
