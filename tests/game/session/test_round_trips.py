"""Whatever has happened in a session, its save opens as the same session."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from components.lobby import Person
from game.formats.field.party_saves import SavedParty
from game.session.party.session import PartySession
from game.session.table.session import TableSession
from levels.table_games import game_texts
from tests.evenings import HOUSE, anything, new_evening

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=25)


def through_a_file(session):
    return json.loads(json.dumps(session.as_json()))


def what_seats_see(session):
    return {name: (seat.view(), seat.asked()) for name, seat in session.seats.items()}


@SEEDED
@given(st.integers(0, 2**32 - 1), st.randoms(use_true_random=True), st.integers(1, 60))
def test_a_party(seed, rng, steps):
    evening = new_evening(seed)
    for _ in range(steps):
        anything(evening, rng)
    party = evening.session
    while party.lobby.ballot:  # a vote under way is not saved
        party.vote(party.lobby.ballot.voters[0].name, False)
    twin = PartySession.resumed(SavedParty.read(through_a_file(party)), HOUSE)
    for session in (party, twin):
        session.resume()
    assert twin.as_json() == party.as_json()
    assert what_seats_see(twin) == what_seats_see(party)


@SEEDED
@given(st.sampled_from(sorted(game_texts())), st.integers(0, 2**32 - 1), st.data())
def test_a_table(game, seed, data):
    people = [Person(name, None) for name in ("Ann", "Bo", "Cy")]
    table = TableSession.new(game_texts()[game], people, [None] * 3, seed)
    for _ in range(data.draw(st.integers(0, 30))):
        seat = table.seat_of(table.asking)
        if table.can_take_back and data.draw(st.integers(0, 9)) == 9:
            table.take_back()
        elif asked := seat.asked():
            assert seat.submit(data.draw(st.sampled_from(asked.answers)), seat.version)
    twin = TableSession.read(through_a_file(table))
    assert (twin.as_json(), twin.log()) == (table.as_json(), table.log())
    assert what_seats_see(twin) == what_seats_see(table)
