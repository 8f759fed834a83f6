"""Calls the mods' hooks for the queue and the clock as a party would, and raises if one fails."""

from dataclasses import replace
from random import Random
from typing import NoReturn

from components.world import EVERYTHING
from game.base.mod_errors import ModError
from game.conformance.field import FieldSubject
from game.conformance.subject import PEOPLE
from game.rounds.history import RoundHistory
from game.session.party.mod_hooks import PartyHooks

HOUSE_CLOCKS = (None, 30)
TURNS = 40
# Newcomers who tie, people who have scored, and a bot.
_WAITING = (
    *PEOPLE[:2],
    *(replace(it, wins=n, backer_points=3 - n) for n, it in enumerate(PEOPLE[2:5], 1)),
    replace(PEOPLE[5], bot="easy"),
)


def _raise(fault: ModError) -> NoReturn:
    raise fault


def check_party_hooks(field: FieldSubject, gangs: int, seed: int) -> None:
    """Ask for the clock on every turn of a random round, and then for queues of every length."""
    round_, hooks, luck = field.new(gangs, seed), PartyHooks(_raise), Random(seed)
    history = RoundHistory(round_.position(), round_.options, field.mods)
    while len(history.moves) < TURNS and (actions := history.actions(EVERYTHING)):
        for usual in HOUSE_CLOCKS:
            hooks.turn_seconds(history, usual)
        history.play(luck.choice(actions), EVERYTHING)
    for length in range(len(_WAITING) + 1):
        hooks.queue(history, _WAITING[:length])
