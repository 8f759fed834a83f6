"""Finds the seat that a guest's phone holds now, and names its question."""

import secrets
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from game.phones.big_screen import BigScreen
from game.phones.guests import Guest
from game.session.seats import Asked, Seat

AnySeat = Seat[Any, Any, Any, Any]

# Versions count only for one seat object, so a ticket names that object too.
_seat_names: WeakKeyDictionary[AnySeat, str] = WeakKeyDictionary()


class PhoneQuestion(NamedTuple):
    """What a phone is being asked. Its answer must come with the same `ticket`."""

    seat: AnySeat
    asked: Asked[Any]
    ticket: str


def table_place(guest: Guest, screen: BigScreen) -> int | None:
    """Return a guest's place at the table that is showing, if their phone holds one."""
    if screen.table is None or guest.taken_over or not guest.at_table:
        return None
    players = enumerate(screen.table.players)
    return next((place for place, it in players if it.name == guest.name and not it.bot), None)


def question_for(guest: Guest, screen: BigScreen) -> PhoneQuestion | None:
    """Return the question that a guest may answer now, in the game that the big screen shows."""
    seat = _seat(guest, screen)
    if seat is None or (asked := seat.asked()) is None:
        return None
    if seat not in _seat_names:
        _seat_names[seat] = secrets.token_hex(4)
    return PhoneQuestion(seat, asked, f"{_seat_names[seat]}.{seat.asked_at}")


def _seat(guest: Guest, screen: BigScreen) -> AnySeat | None:
    if screen.table is not None:
        place = table_place(guest, screen)
        return None if place is None or screen.table_paused else screen.table.seat_of(place)
    played_by_bot = any(it.name == guest.name and it.bot for it in screen.party.players)
    if not screen.at_party or guest.taken_over or played_by_bot:
        return None
    return screen.party.seats.get(guest.name)
