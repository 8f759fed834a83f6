"""Evenings in which anything may happen, for the tests of saving."""

import contextlib

from components.lobby import HouseRules, Motion, Phase, RefusedError, Secrecy
from game.session.party.session import PartySession

HOUSE = HouseRules(take_backs=True, turn_limit=60)
NAMES = ["Mara", "Otto", "Zoë", "小明", "Sam", "Ида"]


def new_evening(seed):
    return PartySession(seed, HOUSE, Secrecy.CROWD)


def anything(evening, rng):
    roll, lobby = rng.random(), evening.lobby
    evening.resume()
    with contextlib.suppress(RefusedError):
        if lobby.ballot:
            evening.vote(rng.choice(lobby.ballot.voters).name, roll < 0.9)
        elif roll < 0.08 or len(lobby.people) < 2:
            evening.sign_in(rng.choice(NAMES))
        elif roll < 0.09:
            evening.add_bot("easy")
        elif roll < 0.11:
            evening.sign_out(rng.choice(lobby.people).name)
        elif lobby.phase is not Phase.PLAYING:
            evening.move_on()
        elif roll < 0.12:
            evening.resign(rng.choice(lobby.seats).name)
        elif roll < 0.14:
            evening.call_vote(rng.choice(list(Motion)))
        elif roll < 0.18:
            evening.take_back()
        elif roll < 0.26:
            for _ in range(rng.choice((1, 8))):
                evening.tick(4)
        elif evening.bot_to_move:
            evening.play_for_bot(rng.choice(evening.bout.actions(0)))
        else:
            evening.play(rng.choice(evening.actions()))
    while evening.unshown():
        evening.shown()
