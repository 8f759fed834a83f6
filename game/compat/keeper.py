"""Gives `SaveStore` back the methods that it had for each kind of game."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from game.storage.save_store import SaveStore
from game.storage.saved_games import SaveSlot
from game.storage.stored_file import StoredFile

if TYPE_CHECKING:  # these import the rules, which the title screen opens without
    from game.formats.field.party_saves import SavedParty
    from game.session.party.hot_seat import PartyHotSeat
    from game.session.table.hot_seat import TableHotSeat


class Slot(StrEnum):
    PARTY = "party"
    SOLO = "solo"


class Keeper(SaveStore):
    """These members are copied onto `SaveStore`."""

    def saved(self, slot: Slot) -> SavedParty | None:
        from game.compat.party import read_snapshot
        from game.formats.field.party_saves import PARTY_SAVE

        if (name := SaveSlot(slot).file) in self.folder.unsaved:  # this has always read the disk
            file = StoredFile(self.folder.path / name, *PARTY_SAVE, read_only=True)
            return None if self.second_copy else file.load(read_snapshot)[0]
        return self.games.load(SaveSlot(slot), PARTY_SAVE, read_snapshot)

    def saved_table(self) -> TableHotSeat | None:
        from game.compat.table_sitting import Sitting
        from game.formats.table.saves import TABLE_SAVE

        name = SaveSlot.TABLE.file
        if any(game.newer for game in self.games.listed() if game.name == name):
            # This has always opened what it could of a newer save.
            file = StoredFile(self.folder.path / name, *TABLE_SAVE, folder=self.folder)
            if (found := file.load(Sitting.read)[0]) is not None:
                return found
        return self.games.load(SaveSlot.TABLE, TABLE_SAVE, Sitting.read)

    def keep(self, slot: Slot, evening: PartyHotSeat, *, always: bool = False) -> None:
        self.save(SaveSlot(slot), evening.session, always=always)

    def keep_table(self, sitting: TableHotSeat) -> None:
        self.save(SaveSlot.TABLE, sitting.session)

    def spare(self, slot: Slot | None) -> None:
        """There is nothing to do, since no game replaces another's save any more."""

    def has_save(self, slot: Slot) -> bool:
        return self.games.has_save(SaveSlot(slot))
