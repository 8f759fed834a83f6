"""The games that are under way in this window, and their saves."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from game.base.running_mods import running
from game.formats.settings import Settings
from game.mods.declared_settings import as_declared
from game.storage.save_store import SaveStore
from game.storage.saved_games import SavedGame, SaveSlot

if TYPE_CHECKING:  # these import the rules, which the title screen opens without
    from game.session.party.hot_seat import PartyHotSeat
    from game.session.party.session import PartySession
    from game.session.session import AnySession
    from game.session.solo.hot_seat import SoloHotSeat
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
        return self._party_in(self.slot)

    @property
    def gathering(self) -> PartyHotSeat:
        """This is the party that guests sign in to, even while a solo game is showing."""
        return self._party_in(SaveSlot.PARTY)

    @property
    def party_so_far(self) -> PartySession | None:
        """Unlike `party`, this makes nothing, and so does not import the rules."""
        return self.parties[self.slot].session if self.slot in self.parties else None

    def begin(self, slot: SaveSlot) -> None:
        """Start an empty party in that slot. The one before it stays among the saved games."""
        self.save(always=True)
        self.slot = slot
        self._start_party(slot, self.fresh_seed())

    def play_alone(self, session: PartySession) -> SoloHotSeat:
        """Make this the solo game, and turn to it. The one before stays among the saved games."""
        from game.session.solo.hot_seat import SoloHotSeat

        self.save(always=True)
        self.slot = SaveSlot.SOLO
        solo = self.parties[SaveSlot.SOLO] = SoloHotSeat(session)
        return solo

    def new_party(self) -> None:
        """Turn to a party that nobody has signed in to yet."""
        if self._is_under_way(SaveSlot.PARTY):
            self.begin(SaveSlot.PARTY)
        self.slot = SaveSlot.PARTY
        self.apply_settings()

    def resume(self, slot: SaveSlot) -> bool:
        """Go back to the party in that slot. Returns whether there was one."""
        if not (self._is_under_way(slot) or self._load_party(slot, slot.file)):
            return False
        self.slot = slot
        self.apply_settings()
        return True

    def load_party(self) -> None:
        """Open the saved party without turning to it, unless a party is open already."""
        if SaveSlot.PARTY not in self.parties:
            self._load_party(SaveSlot.PARTY, SaveSlot.PARTY.file)

    def apply_settings(self) -> None:
        """Give the party the house rules and the secrecy that the settings now ask for."""
        settings = self._settings()
        self.party.set_rules(settings.house, settings.secrecy)

    def sit_down(self, session: TableSession) -> TableHotSeat:
        """Make this the game on the table. An unfinished one stays among the saved games."""
        if self.table is not None:
            self._store.save(SaveSlot.TABLE, self.table.session, always=True)
        return self._seat_table(session)

    def resume_table(self) -> None:
        """Put the saved game back on the table, unless there is a game on it already."""
        if self.table is None:
            self._load_table(SaveSlot.TABLE.file)

    def open(self, saved: SavedGame) -> bool:
        """Take up a game from the list of saves. Returns whether it could be opened."""
        slot = saved.slot
        if not self._is_open(saved):
            closing = dict(self._sessions()).get(slot)
            replaced = not self._store.games.is_current(slot)
            load = self._load_table if slot is SaveSlot.TABLE else partial(self._load_party, slot)
            if not load(saved.name):
                return False
            if closing and closing.begun and replaced:
                self._store.games.keep_copy(slot, closing)
        return slot is SaveSlot.TABLE or self.resume(slot)

    def delete(self, saved: SavedGame) -> None:
        """Delete a save. If its game is open, that is closed, or it would be saved again."""
        was_open = self._is_open(saved)
        if self._store.games.delete(saved) and was_open:
            self._close(saved.slot)

    def under_way(self) -> SaveSlot | None:
        """Find a game that is open here. A second copy has these to go on with, but no saves."""
        return next((slot for slot in (self.slot, *self.parties) if self._is_under_way(slot)), None)

    def save(self, *, always: bool = False) -> None:
        """Save what has changed. With `always`, a clock that has run on is saved too."""
        for slot, session in self._sessions():
            self._store.save(slot, session, always=always)

    def close_those_without_their_mods(self) -> None:
        """A game that needs a mod which has stopped is left on the disk, for when it is back."""
        for slot, session in list(self._sessions()):
            if not as_declared(session.mods) <= as_declared(running()):
                self._close(slot)

    def rescue(self) -> None:
        """Close all after an unexpected error. A game that it left unsound keeps its last save."""
        for slot, session in self._sessions():
            with suppress(Exception):
                session.check_saveable()
                self._store.save(slot, session, always=True)
        self.parties, self.table = {}, None

    def _party_in(self, slot: SaveSlot) -> PartyHotSeat:
        if slot not in self.parties:
            self._start_party(slot, self._first_seed)
            self._first_seed = Random(self._first_seed).getrandbits(32)  # no two share a seed
        return self.parties[slot]

    def _sessions(self) -> Iterator[tuple[SaveSlot, AnySession]]:
        yield from ((slot, party.session) for slot, party in self.parties.items())
        if self.table is not None:
            yield SaveSlot.TABLE, self.table.session

    def _is_open(self, saved: SavedGame) -> bool:
        """Whether a save is that of a game which is in memory."""
        slot = saved.slot
        in_memory = self.table is not None if slot is SaveSlot.TABLE else self._is_under_way(slot)
        return in_memory and saved.name == slot.file and self._store.games.is_current(slot)

    def _close(self, slot: SaveSlot) -> None:
        if slot is SaveSlot.TABLE:
            self.table = None
        elif slot in self.parties:
            self._start_party(slot, self.fresh_seed())

    def _is_under_way(self, slot: SaveSlot) -> bool:
        return slot in self.parties and bool(self.parties[slot].session.lobby.people)

    def _load_party(self, slot: SaveSlot, name: str) -> bool:
        from game.formats.field.party_saves import SavedParty
        from game.session.party.session import PartySession

        def read(stored: dict[str, Any]) -> PartySession:
            return PartySession.resumed(SavedParty.read(stored), self._settings().house)

        session = self._store.games.load(slot, PartySession.save_format, read, name)
        if session is not None:
            self._seat_party(slot, session)
        return session is not None

    def _load_table(self, name: str) -> bool:
        from game.session.table.session import TableSession

        file_format, read = TableSession.save_format, TableSession.read
        session = self._store.games.load(SaveSlot.TABLE, file_format, read, name)
        if session is not None:
            self._seat_table(session)
        return session is not None

    def _start_party(self, slot: SaveSlot, seed: int) -> None:
        from game.session.party.session import PartySession

        self._seat_party(slot, PartySession(seed, self._settings().house))

    def _seat_party(self, slot: SaveSlot, session: PartySession) -> None:
        from game.session.party.hot_seat import PartyHotSeat
        from game.session.solo.hot_seat import SoloHotSeat, is_solo

        if slot is SaveSlot.SOLO and is_solo(session):
            self.parties[slot] = SoloHotSeat(session)
        else:
            self.parties[slot] = PartyHotSeat(session, self._settings().secrecy)

    def _seat_table(self, session: TableSession) -> TableHotSeat:
        from game.session.table.hot_seat import TableHotSeat

        self.table = TableHotSeat(session)
        return self.table
