"""A party copes with several winners, and mods can change its queue and its clock."""

import json

import pytest

from components.actions import PASS
from components.field import Result
from components.lobby import HouseRules, Phase
from components.world import PUBLIC
from game.cli.main import main
from game.formats.field.party_saves import SavedParty
from game.formats.field.replays import FieldReplay
from game.formats.records import Records
from game.rounds.standings import standings_of
from game.session.party.reactions import Remark, reactions_to
from game.session.party.session import PartySession
from tests.modding import marked, one_file, printed, start, write

NAMES = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus")


def party_of(count=7, **house):
    party = PartySession(1, HouseRules(**house))
    for name in NAMES[:count]:
        party.sign_in(name)
    return party


def seated(party):
    return [person.name for person in party.lobby.seats]


def won_by_a_pair(**house):
    """Ana falls first, and still wins with Cy. Eve backs her, Flo backs Cy and Gus backs Ben."""
    party = party_of(two_against_two=True, **house)
    for name, favourite in (("Eve", "Ana"), ("Flo", "Cy"), ("Gus", "Ben")):
        party.back(name, favourite)
    party.move_on()
    for name in ("Ana", "Ben", "Di"):
        party.resign(name)
    return party


def reloaded(party):
    saved = SavedParty.read(json.loads(json.dumps(party.as_json())))
    return PartySession.resumed(saved, party.house)


def test_both_winners_score_and_so_do_the_backers_of_each():
    party = won_by_a_pair()
    assert party.lobby.result == Result(2, (0,))
    assert [person.wins for person in party.lobby.seats] == [1, 0, 1, 0]
    assert [person.backer_points for person in party.lobby.balcony] == [1, 1, 0]
    standings = standings_of(party.summaries, party.lobby)
    assert [it.name for it in standings.champions] == ["Ana", "Cy"]
    assert [it.feats.name for it in standings.backers] == ["Eve", "Flo"]
    last = reactions_to(party.round.turns[-1][PUBLIC], {"Eve": 0, "Gus": 1})[-1]
    assert (last["Eve"].remark, last["Gus"].remark) == (Remark.WON, Remark.LOST)


def test_a_winning_pair_stays_on_as_a_team():
    party = won_by_a_pair()
    assert party.coming_down() == ("Eve", "Flo")
    party.move_on()
    party.tick(1)
    assert seated(party) == ["Eve", "Ana", "Flo", "Cy"]
    assert [person.name for person in party.lobby.balcony] == ["Gus", "Ben", "Di"]


def test_both_winners_give_up_their_seats_at_the_limit():
    party = won_by_a_pair(streak_limit=1)
    party.move_on()
    assert seated(party) == ["Eve", "Flo", "Gus", "Ben"]


def test_with_three_gangs_it_is_each_for_itself():
    party = party_of(3, two_against_two=True)
    party.move_on()
    assert (party.round.opening.teams.groups, party.round.opening.optional_rules) == ((), ())


def test_saves_replays_and_records_keep_every_winner():
    party = won_by_a_pair()
    again = reloaded(party)
    assert (again.lobby.result, again.summaries) == (party.lobby.result, party.summaries)
    replay = FieldReplay.read(json.loads(json.dumps(party.finished[0].as_json())))
    assert replay.history().view(PUBLIC).result.winners == (0, 2)
    records = Records()
    records.count(replay)
    assert [records.of(name).wins for name in NAMES[:4]] == [1, 0, 1, 0]
    assert records.of("Ana").beat == {"ben": 1, "di": 1}


def test_if_every_seat_wins_they_all_queue(tmp_path):
    code = """
    class Peace(api.System):
        def process(self, world, turn):
            api.ally(world, turn, 0, 1, 2, 3)

    def plugin(rules):
        rules.schedule.add("end", "peace:now", Peace())
    """
    start(one_file(tmp_path, "peace", code))
    party = party_of()
    party.move_on()
    party.seat_of(0).submit(PASS, party.seat_of(0).version)
    assert len(reloaded(party).lobby.winners) == 4
    party.move_on()
    assert seated(party) == ["Eve", "Flo", "Gus", "Ana"]


def test_simulate_counts_a_win_for_each_partner(capsys):
    arguments = ["simulate", "field", "--two-against-two", "--preset", "quick", "--json"]
    assert main([*arguments, "--games", "3"]) == 0
    counts = json.loads(capsys.readouterr().out)
    assert counts["wins"][:2] == counts["wins"][2:]
    assert sum(counts["wins"][:2]) + counts["draws"] == 3
    assert main([*arguments, "--players", "3"]) != 0
    assert "takes 4 gangs, not 3" in capsys.readouterr().err


def hooked(folder, adder, hook):
    code = f"{hook}\n\ndef plugin(rules):\n    rules.{adder}(hook)\n"
    start(path := one_file(folder, "hooks", code))
    party = party_of()
    party.move_on()
    return party, path


def after_a_win_by_ana(party):
    for name in ("Ben", "Cy", "Di"):
        party.resign(name)
    party = reloaded(party)
    party.move_on()
    return seated(party)


def test_a_mod_can_say_who_plays_next(tmp_path):
    party, _ = hooked(tmp_path, "add_queue_order", "def hook(waiting): return waiting[:-3:-1]")
    assert after_a_win_by_ana(party) == ["Di", "Cy", "Eve", "Ana"]


@pytest.mark.parametrize("answer", ["1 / 0", "None", "['Zed']"])
def test_the_usual_queue_stands_if_a_mod_fails(tmp_path, answer):
    party, path = hooked(tmp_path, "add_queue_order", f"def hook(waiting): return {answer}  # here")
    assert after_a_win_by_ana(party) == ["Eve", "Flo", "Gus", "Ana"]
    assert party.next_field.fault.where == ("hooks", str(path), marked(path))


def test_the_manuals_hooks_work(tmp_path):
    code = next(it for it in printed("api.md") if "add_clock" in it)
    write(tmp_path / "host.py", code)
    start(tmp_path / "host.py")
    party = party_of(optional_rules=("one_leader",))
    party.move_on()
    assert party.clock() == (10, 10)
    assert after_a_win_by_ana(party) == ["Eve", "Flo", "Gus", "Ana"]
    assert party.next_field.fault is None


def test_a_mod_can_time_each_turn(tmp_path):
    hook = "def hook(choice, usual): return [4, None, usual + 5, 0][choice.gang]"
    party, _ = hooked(tmp_path, "add_clock", hook)
    party.tick(3)
    assert party.clock() == reloaded(party).clock() == (1, 4)
    party.tick(1)
    assert (party.mover, party.clock()) == (1, None)
    for gang, clock in ((1, (35, 35)), (2, (3, 3))):
        party.seat_of(gang).submit(PASS, party.seat_of(gang).version)
        assert party.clock() == clock


@pytest.mark.parametrize("answer", ["1 / 0", "'ten'"])
def test_the_usual_clock_stands_if_a_mod_fails_and_it_is_named_once(tmp_path, answer):
    party, path = hooked(tmp_path, "add_clock", f"def hook(choice, usual): return {answer}  # here")
    assert (party.lobby.phase, party.clock()) == (Phase.PLAYING, (30, 30))
    assert party.next_field.fault.where == ("hooks", str(path), marked(path))
    party.next_field.fault = None
    party.seat_of(0).submit(PASS, party.seat_of(0).version)
    assert party.next_field.fault is None
