"""The games that are under way in this window, and their saves."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, Any

from game.base.running_mods import running
from game.formats.settings import Settings
from game.storage.save_store import SaveSlot, SaveStore

if TYPE_CHECKING:  # these import the rules, which the title screen opens without
    from game.session.party.hot_seat import PartyHotSeat
    from game.session.party.session import PartySession
    from game.session.session import AnySession
    from game.session.table.hot_seat import TableHotSeat
    from game.session.table.session import TableSession


class OpenGames:
    """Starts, resumes and saves the party, the solo game and the table."""

    def __init__(self, store: SaveStore, settings: Callable[[], Settings], seed: int) -> None:
        self._store, self._settings = store, settings
        self._first_seed, self._seeds = seed, Random(seed)
        self.slot = SaveSlot.PARTY  # which of `parties` the screen is showing
        self.parties: dict[SaveSlot, PartyHotSeat] = {}
        self.table: TableHotSeat | None = None

    def fresh_seed(self) -> int:
        return self._seeds.getrandbits(32)

    @property
    def party(self) -> PartyHotSeat:
        """The party or the solo game is made when it is first needed."""
        if self.slot not in self.parties:
            self._start_party(self.slot, self._first_seed)
        return self.parties[self.slot]

    @property
    def party_so_far(self) -> PartySession | None:
        """Unlike `party`, this makes nothing, and so does not import the rules."""
        return self.parties[self.slot].session if self.slot in self.parties else None

    def begin(self, slot: SaveSlot) -> None:
        """Start an empty party in that slot."""
        self.slot = slot
        self._start_party(slot, self.fresh_seed())

    def can_resume(self, slot: SaveSlot) -> bool:
        return self._is_under_way(slot) or self._store.has_save(slot)

    def resume(self, slot: SaveSlot) -> bool:
        """Go back to the party in that slot. Returns whether there was one."""
        from game.formats.field.party_saves import SavedParty
        from game.session.party.session import PartySession

        def read(stored: dict[str, Any]) -> PartySession:
            return PartySession.resumed(SavedParty.read(stored), self._settings().house)

        if not self._is_under_way(slot):
            if (session := self._store.load(slot, PartySession.save_format, read)) is None:
                return False
            self._seat_party(slot, session)
        self.slot = slot
        self.apply_settings()
        return True

    def apply_settings(self) -> None:
        """Give the party the house rules and the secrecy that the settings now ask for."""
        settings = self._settings()
        self.party.set_rules(settings.house, settings.secrecy)

    def sit_down(self, session: TableSession) -> TableHotSeat:
        """Make this the game on the table."""
        from game.session.table.hot_seat import TableHotSeat

        self.table = TableHotSeat(session)
        return self.table

    def resume_table(self) -> None:
        """Put the saved game back on the table, unless there is a game on it already."""
        from game.session.table.session import TableSession

        if self.table is None:
            session = self._store.load(SaveSlot.TABLE, TableSession.save_format, TableSession.read)
            if session is not None:
                self.sit_down(session)

    def save(self, *, always: bool = False) -> None:
        """Save what has changed. With `always`, a clock that has run on is saved too."""
        for slot, session in self._sessions():
            self._store.save(slot, session, always=always)

    def close_those_without_their_mods(self) -> None:
        """A game that needs a mod which has stopped is left on the disk, for when it is back."""
        for slot, session in list(self._sessions()):
            if not set(session.mods) <= set(running()):
                self._store.protect(slot)
                if slot in self.parties:
                    self._start_party(slot, self.fresh_seed())
                else:
                    self.table = None

    def rescue(self) -> None:
        """Close all after an unexpected error. A game that it left unsound keeps its last save."""
        for slot, session in self._sessions():
            with suppress(Exception):
                session.check_saveable()
                self._store.save(slot, session, always=True)
        self.parties, self.table = {}, None

    def _sessions(self) -> Iterator[tuple[SaveSlot, AnySession]]:
        yield from ((slot, party.session) for slot, party in self.parties.items())
        if self.table is not None:
            yield SaveSlot.TABLE, self.table.session

    def _is_under_way(self, slot: SaveSlot) -> bool:
        return slot in self.parties and bool(self.parties[slot].session.lobby.people)

    def _start_party(self, slot: SaveSlot, seed: int) -> None:
        from game.session.party.session import PartySession

        self._seat_party(slot, PartySession(seed, self._settings().house))

    def _seat_party(self, slot: SaveSlot, session: PartySession) -> None:
        from game.session.party.hot_seat import PartyHotSeat

        self.parties[slot] = PartyHotSeat(session, self._settings().secrecy)
