"""A phone shows who is allied with whom, and names every winner."""

from components.lobby import HouseRules
from components.presets import PRESETS, QUICK
from game.session.party.session import PartySession
from tests.game.phones.rooms import Gathering


def test_a_phone_shows_the_teams_and_their_win():
    party = PartySession(1, HouseRules(optional_rules=PRESETS[QUICK], two_against_two=True))
    gathering = Gathering(party)
    ana, ben, *_ = gathering.join("Ana", "Ben", "Cy", "Di")
    party.move_on()
    gathering.settle()
    teams = [gang["team"] for gang in ana.state["field"]["gangs"]]
    assert teams[0]["art"] == teams[2]["art"] != teams[1]["art"] == teams[3]["art"]
    assert teams[0]["label"] == "Allied with Cy"
    worn = [it["beside"][0] for it in ana.state["field"]["board"]["mushrooms"]]
    assert worn.count(teams[0]["art"]) == worn.count(teams[1]["art"]) == 8
    party.resign("Ben")
    gathering.settle()
    assert "Your ally plays on" in str(ben.state)
    party.resign("Di")
    gathering.settle()
    assert "Ana and Cy win!" in str(ben.state)
    assert "Your team wins!" in str(ana.state)
