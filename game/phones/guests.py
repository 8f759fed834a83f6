"""Keeps track of which phone holds which person's seat."""

from collections.abc import Collection
from dataclasses import dataclass

from components.lobby import RefusedError
from game.formats.phone_room import SavedGuest, SavedRoom
from game.phones.big_screen import BigScreen
from game.phones.codes import key_of, new_code, new_token
from game.phones.limits import MOST_PHONES
from resources.words import say


@dataclass(slots=True)
class Guest:
    """One phone that has given a right code."""

    key: str  # the hash of its token
    name: str = ""  # empty until it signs in
    at_table: bool = False  # the table's player of that name is this person too
    taken_over: bool = False  # the host plays this person's seat on the shared screen
    present: bool = False  # it has been heard from in the last few seconds
    language: str = ""  # a code; until its phone gives one, it has the big screen's


class GuestList:
    """Lets phones in, and gives the host a say in who stays."""

    def __init__(self, saved: SavedRoom | None = None) -> None:
        self.code = saved.code if saved else new_code()
        self.locked = saved.locked if saved else False
        self._party_id, self._table_id = (saved.party, saved.table) if saved else ("", "")
        self.by_key = {
            it.key: Guest(it.key, it.name, it.at_table, it.taken_over)
            for it in (saved.guests if saved else ())
        }
        self._invitation: tuple[str, str] | None = None  # a code, and whose seat it gives
        self._used_invitation = ""

    def saved(self, listen: str) -> SavedRoom:
        guests = [SavedGuest(it.key, it.name, it.at_table, it.taken_over) for it in self.signed_in]
        return SavedRoom(listen, self.code, self._party_id, self._table_id, self.locked, guests)

    @property
    def signed_in(self) -> list[Guest]:
        return [guest for guest in self.by_key.values() if guest.name]

    @property
    def codes(self) -> frozenset[str]:
        """The server passes on a request that has one of these, even if only to be refused."""
        invitation = self._invitation[0] if self._invitation else ""
        return frozenset(filter(None, (self.code, invitation, self._used_invitation)))

    def named(self, name: str) -> Guest | None:
        return next((guest for guest in self.signed_in if guest.name == name), None)

    def holders(self, *, at_table: bool = False) -> frozenset[str]:
        """Name the people whose phones play their seats, in the party or else at the table."""
        holding = (guest for guest in self.signed_in if not guest.taken_over)
        return frozenset(guest.name for guest in holding if guest.at_table or not at_table)

    def enter(self, code: str, language: str = "") -> str:
        """Let a phone in, and return its token."""
        invited = self._invitation[1] if self._invitation and self._invitation[0] == code else ""
        if invited:
            self.remove(invited)
        elif code != self.code:
            raise RefusedError(say("phones.refusal.used_code"))
        elif self.locked:
            raise RefusedError(say("phones.refusal.locked"))
        self._make_room()
        if invited:
            self._invitation, self._used_invitation = None, code
        token = new_token()
        self.by_key[key_of(token)] = Guest(key_of(token), invited, bool(invited), language=language)
        return token

    def invite(self, name: str) -> str:
        """Make a code that gives a person's seat to the first phone that uses it."""
        self._invitation = (new_code(), name)
        return self._invitation[0]

    @property
    def invited(self) -> str | None:
        """A code for this person's seat is waiting to be used."""
        return self._invitation[1] if self._invitation else None

    def withdraw_invitation(self) -> None:
        self._invitation = None

    def remove(self, name: str) -> None:
        """Shut a person's phone out. The person stays in whatever game they are in."""
        if guest := self.named(name):
            del self.by_key[guest.key]

    def take_over(self, name: str, taken: bool = True) -> None:
        """Have a person's seat played on the shared screen, or give it back to their phone."""
        if guest := self.named(name):
            guest.taken_over = taken

    def seat_at_table(self, name: str) -> None:
        """The host says that the table's player of this name is the person with this phone."""
        if guest := self.named(name):
            guest.at_table = True

    def note_presence(self, keys: Collection[str]) -> None:
        for key, guest in self.by_key.items():
            guest.present = key in keys

    def follow(self, screen: BigScreen) -> None:
        """Part each phone from a seat that is no longer its own.

        A name is not enough to hold a seat: someone else may have it in another game.
        """
        party, table = screen.party, screen.table
        if table is not None and table.game_id != self._table_id:
            self._table_id = table.game_id
            for guest in self.signed_in:
                guest.at_table = not table.moves
        names = {person.name for person in party.lobby.people if not person.bot}
        if table is not None:
            names |= self._at_table_only({player.name for player in table.players} - names)
        if party.game_id != self._party_id:
            self._party_id, names = party.game_id, set()
        for guest in self.signed_in:
            if guest.name not in names:
                guest.name, guest.at_table, guest.taken_over = "", False, False

    def _at_table_only(self, names: set[str]) -> set[str]:
        """A table's player need not be in the party, and may still have been invited."""
        return {it.name for it in self.signed_in if it.at_table and it.name in names}

    def _make_room(self) -> None:
        """A phone that never signed in gives up its place, one that has gone before any other."""
        if len(self.by_key) < MOST_PHONES:
            return
        nameless = [guest for guest in self.by_key.values() if not guest.name]
        if not nameless:
            raise RefusedError(say("phones.refusal.full", most=MOST_PHONES))
        del self.by_key[min(nameless, key=lambda guest: guest.present).key]
