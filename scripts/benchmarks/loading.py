"""Continuing a very long round, against a limit of one second."""

import json
import random
import statistics
import tempfile
import time
from pathlib import Path

from components.lobby import HouseRules
from components.world import PUBLIC
from game.formats.field.party_saves import SavedParty
from game.session.party.session import PartySession
from scripts.benchmarks.figure import Figure, apart

TURNS, LOGGED = 3000, 12


def long_party(turns):
    """The save of four people who move at random, and take back any move that kills."""
    house = HouseRules(take_backs=True, leaders_may_hide=True)
    party, luck = PartySession(3, house), random.Random(0)
    for name in ("Ann", "Bob", "Cy", "Di"):
        party.sign_in(name)
    party.move_on()
    while len(party.round.moves) < turns:
        if party.lobby.ballot:  # a draw is proposed after many turns with no death
            party.vote("Ann", aye=False)
        seat = party.seat_of(party.mover)
        seat.submit(luck.choice(seat.asked().answers), seat.version)
        if party.round.turns[-1][PUBLIC].fates:
            party.take_back()
    return json.loads(json.dumps(party.as_json()))


def seconds_to_resume(path):
    """From the file to the stories that the log shows."""
    start = time.process_time()
    stored = json.loads(Path(path).read_text(encoding="utf-8"))
    party = PartySession.resumed(SavedParty.read(stored), HouseRules())
    party.round.stories(PUBLIC, LOGGED)
    return time.process_time() - start


def long_round():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "party.json"
        path.write_text(json.dumps(long_party(TURNS)), encoding="utf-8")
        seconds = statistics.median(
            apart(__name__, "seconds_to_resume", str(path)) for _ in range(3)
        )
    yield Figure(f"Continue after {TURNS:,} turns v one second", seconds, 1, "s", most=1)
