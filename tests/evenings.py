"""Evenings in which anything may happen, for the tests of saving."""

import contextlib

from components.lobby import HouseRules, Motion, Phase, RefusedError, Secrecy
from game.formats.field.party_saves import SavedParty
from game.session.party.hot_seat import PartyHotSeat
from game.session.party.session import PartySession
from game.session.table.session import TableSession
from game.storage.saved_games import SaveSlot

HOUSE = HouseRules(take_backs=True, turn_limit=60)
NAMES = ["Mara", "Otto", "Zoë", "小明", "Sam", "Ида"]


def new_evening(seed):
    return hot_party(seed, HOUSE, Secrecy.CROWD)


def hot_party(seed, house, secrecy):
    return PartyHotSeat(PartySession(seed, house), secrecy)


def play_for_bot(evening, action):
    seat = evening.session.seat_of(evening.session.mover)
    assert seat.submit(action, seat.version)


def read_party(stored):
    """The save, once its round has been played through the rules."""
    saved = SavedParty.read(stored)
    saved.history()
    return saved


def saved_party(store):
    return store.games.load(SaveSlot.PARTY, PartySession.save_format, read_party)


def saved_table(store):
    return store.games.load(SaveSlot.TABLE, TableSession.save_format, TableSession.read)


def anything(evening, rng):
    roll, lobby = rng.random(), evening.session.lobby
    evening.session.resume()
    with contextlib.suppress(RefusedError):
        if lobby.ballot:
            evening.session.vote(rng.choice(lobby.ballot.voters).name, roll < 0.9)
        elif roll < 0.08 or len(lobby.people) < 2:
            evening.session.sign_in(rng.choice(NAMES))
        elif roll < 0.09:
            evening.session.add_bot("easy")
        elif roll < 0.11:
            evening.session.sign_out(rng.choice(lobby.people).name)
        elif lobby.phase is not Phase.PLAYING:
            evening.session.move_on()
        elif roll < 0.12:
            evening.session.resign(rng.choice(lobby.seats).name)
        elif roll < 0.14:
            evening.session.call_vote(rng.choice(list(Motion)))
        elif roll < 0.18:
            evening.session.take_back()
        elif roll < 0.26:
            for _ in range(rng.choice((1, 8))):
                evening.tick(4)
        elif evening.bot_to_move:
            play_for_bot(evening, rng.choice(evening.session.round.actions(0)))
        else:
            evening.play(rng.choice(evening.actions()))
    while evening.unshown():
        evening.shown()
