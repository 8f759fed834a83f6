"""The room goes on through failing mods, odd guests and anything that people do at once."""

import random
from contextlib import suppress

import pytest

from components.lobby import HouseRules, Motion, Pause, RefusedError
from game.base.mod_errors import ModError
from game.phones.big_screen import BigScreen
from game.phones.limits import MOST_PHONES
from game.session.party.session import PartySession
from tests.game.phones.rooms import Gathering
from tests.game.phones.table_deals import NAMES, deal, home_made
from tests.modding import one_file, start

# The rules accept this answer, but it names a rule that the game does not have.
NO_SUCH_RULE = """
def table_plugin(language):
    answers = [api.Answer(rule=99), api.Answer()]
    language.deeds["do something odd"] = api.Deed(lambda now, answer: None, lambda now: answers)
"""


def show(gathering, table):
    gathering.screen = BigScreen(gathering.party, at_party=False, table=table)


def test_a_mod_that_breaks_one_phones_screen_is_reported_once_and_nothing_else_stops(tmp_path):
    gathering = Gathering()
    ann, bo, _ = gathering.join(*NAMES)
    mods = start(one_file(tmp_path, "odd", NO_SUCH_RULE))
    show(gathering, deal(home_made("turn starts: do something odd"), mods=mods))
    assert ann.choose(0) == {}
    assert "take over" in ann.state["party"]["detail"]
    assert bo.state["screen"] == "table"
    gathering.join("Di")
    assert sum(isinstance(it, ModError) for it in gathering.room.news) == 1


def test_someone_who_sits_only_at_the_table_can_leave():
    gathering = Gathering()
    show(gathering, deal("war"))
    gathering.settle()
    phone = gathering.phone(gathering.room.guests.invite("Bo"))
    assert phone.state["screen"] == "table"
    assert phone.send("leave") == {}
    assert phone.state["screen"] == "signIn"


def test_a_full_room_does_not_use_up_an_invitation():
    gathering = Gathering()
    gathering.party.sign_in("Zed")
    [first, *_] = gathering.join(*[f"{a}{b}" for a in "ABCDEFGH" for b in "abcde"][:MOST_PHONES])
    code = gathering.room.guests.invite("Zed")
    assert "full" in gathering.enter(code)["refusal"]
    first.send("leave")
    assert gathering.phone(code).state["me"]["name"] == "Zed"


@pytest.mark.parametrize("seed", range(6))
def test_every_phone_has_a_screen_whatever_the_guests_and_the_host_do(seed):
    luck = random.Random(seed)
    gathering = Gathering(PartySession(seed, HouseRules(take_backs=True, turn_limit=6)))
    party, guests = gathering.party, gathering.room.guests
    party.host()
    names = ("Ann", "Bo", "Cy", "Di", "Eve", "Flo")
    phones = dict(zip(names, gathering.join(*names), strict=True))
    deeds = [
        *[lambda name: phones[name].send("join", name=name)] * 4,
        *[lambda name: [it.choose(0) for it in phones.values() if it.ticket]] * 4,
        lambda name: phones[name].send("leave"),
        lambda name: phones[name].send("sit_out", out=luck.random() < 0.5),
        lambda name: guests.take_over(name, luck.random() < 0.3),
        lambda name: party.add_bot("easy"),
        lambda name: party.call_vote(luck.choice(list(Motion))),
        lambda name: party.pause(Pause.ASKED) if luck.random() < 0.2 else party.resume(),
        lambda name: party.move_on(),
        lambda name: party.take_back(),
        lambda name: party.tick(2),
        party.hand_to_bot,
        party.take_from_bot,
        party.resign,
        party.sign_out,
    ]
    for _ in range(250):
        with suppress(RefusedError):
            luck.choice(deeds)(luck.choice(names))
        here = {person.name for person in party.lobby.people}
        for name, phone in phones.items():
            assert (phone.state["screen"] != "signIn") == (name in here)
